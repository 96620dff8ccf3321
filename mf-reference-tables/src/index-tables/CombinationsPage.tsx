import type { ReactElement } from 'react';
import { IndexTablePage } from '../tables/IndexTablePage';

export function CombinationsPage(): ReactElement {
  return <IndexTablePage table="combinations" />;
}
