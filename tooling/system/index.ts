export { findChromium } from './findChromium';
export { freePort } from './freePort';
export { repoRoot, serverEntry, TSC } from './repoRoot';
