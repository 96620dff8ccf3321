import type { ReactElement } from 'react';
import { IndexTablePage } from '../tables/IndexTablePage';

export function DddPage(): ReactElement {
  return <IndexTablePage table="ddd" related={['salts', 'routes', 'ddd_changes']} />;
}
