import type { ReactElement } from 'react';
import { IndexTablePage } from '../tables/IndexTablePage';

export function AwarePage(): ReactElement {
  return <IndexTablePage table="aware" />;
}
