import type { ReactElement } from 'react';
import { PageLink } from './PageLink';
import { useTexts } from './texts';

export function AddData(view: { country?: string; year?: string | number }): ReactElement {
  const t = useTexts();
  return (
    <>
      <PageLink isButton page="upload" view={view}>
        {t('upload')}
      </PageLink>
      <PageLink isButton page="entry" view={view}>
        {t('addEntry')}
      </PageLink>
    </>
  );
}
