import type { ReactElement } from 'react';
import { IndexTablePage } from '../tables/IndexTablePage';
import { useTexts } from '../texts';
import { AtcTree } from './AtcTree';

export function AtcPage(): ReactElement {
  const t = useTexts();
  return (
    <IndexTablePage
      table="atc"
      views={[{ key: 'tree', label: t('atc.tree'), children: <AtcTree /> }]}
      related={['atc_changes']}
    />
  );
}
