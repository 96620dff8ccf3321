export { applyFix, applyPopulationFix } from './applyFix';
export * from './suspicion';
