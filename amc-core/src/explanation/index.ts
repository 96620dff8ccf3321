export * from './accessGap';
export { COVERAGE_CAUSES, type CoverageCause } from './compareCoverage';
export * from './explainChange';
export * from './parts';
export { createSalesList, type Sale } from './sales';
