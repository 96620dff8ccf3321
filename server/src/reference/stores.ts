import { referenceStore } from './editions/referenceStore';
import { populationStore } from './population/populationStore';
import type { DependentYears } from './countries/dependentYears';
import type { StoreOf } from './tables/tableStore';

export function tableStores(years: DependentYears): StoreOf {
  return (table) =>
    table === 'population' ? populationStore(years) : referenceStore(table, years);
}
