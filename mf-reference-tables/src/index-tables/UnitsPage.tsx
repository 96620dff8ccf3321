import type { ReactElement } from 'react';
import { IndexTablePage } from '../tables/IndexTablePage';

export function UnitsPage(): ReactElement {
  return <IndexTablePage table="units" />;
}
