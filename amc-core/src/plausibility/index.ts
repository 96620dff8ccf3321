export { applyFix, applyPopulationFix, blocksTouchedBy } from './applyFix';
export * from './suspicion';
export * from './findSuspicions';
export * from './texts';
