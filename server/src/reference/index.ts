export { ISO_COUNTRIES, isoCountry } from './countries/isoCountries';
export { lockCountry } from './countries/locks';
export { countryRoutes } from './countries/routes';
export { checkCountry, ensureCountry } from './countries/service';
export { readEditionInForce } from './editions/editions';
export type { LoadedEdition } from './editions/loadEdition';
export { loadEditionInForce, loadReference } from './editions/loadEdition';
export { referenceRoutes } from './editions/routes';
export { replaceStarterTable, writeFirstEdition } from './editions/shipped/shippedEdition';
export { shippedTables } from './editions/shipped/shippedTables';
export { referenceMessages } from './messages';
export {
  applyPopulationChanges,
  populationChanges,
  withChanges,
} from './population/populationChanges';
export type { PopulationChange } from './population/populationChanges';
export { readPopulationRecords } from './population/populationRecords';
export { populationStore } from './population/populationStore';
export { coversSamePeople, readPopulations } from './population/queries';
export type { StoredPopulation } from './population/queries';
export { reviewChange } from './population/reviewChange';
export { populationRoutes } from './population/routes';
export { selectProvinces } from './provinces/queries';
export { readProvinces } from './provinces/readProvinces';
export type { ProvinceName } from './provinces/readProvinces';
export { provinceRoutes } from './provinces/routes';
export { tableStores } from './stores';
export type { DependentYears } from './countries/dependentYears';
export { compareLines, countChanges, keyOf, nameOf } from './tables/difference';
export type { Difference } from './tables/difference';
export { readTyped } from './tables/readTyped';
export { tableRoutes } from './tables/routes';
export type { TableServices } from './tables/routes';
export type { Edit } from './tables/tableStore';
export { referenceTasks } from './tasks';
