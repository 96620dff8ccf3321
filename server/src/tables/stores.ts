import type { AnyTable } from '@amc-portal/shared-sdk/contract';
import { populationStore } from '../population/populationStore';
import { referenceStore } from '../reference/referenceStore';
import type { TableStore } from './tableStore';

export function storeOf(table: AnyTable): TableStore {
  return table === 'population' ? populationStore : referenceStore(table);
}
