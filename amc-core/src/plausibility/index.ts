export { applyFix, applyPopulationFix } from './applyFix';
export * from './suspicion';
export * from './findSuspicions';
export * from './texts';
