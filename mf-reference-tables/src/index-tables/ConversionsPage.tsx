import type { ReactElement } from 'react';
import { IndexTablePage } from '../tables/IndexTablePage';

export function ConversionsPage(): ReactElement {
  return <IndexTablePage table="conversions" />;
}
