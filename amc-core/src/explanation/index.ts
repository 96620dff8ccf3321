export * from './accessGap';
export { inBothYears, type BothYears } from './bothYears';
export { COVERAGE_CAUSES, type CoverageCause, type CoverageChange } from './coverageChanges';
export * from './explainChange';
export * from './likeForLike';
export * from './parts';
export type { YearSales, YearToExplain } from './sales';
export { sumSales } from './sumSales';
