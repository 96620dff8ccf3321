import { defineConfig } from '@playwright/test';

// Each install builds the portal and may compile SQLite, so these tests stay out of `npm test`.
export default defineConfig({
  fullyParallel: true,
  workers: 1,
  timeout: 45 * 60_000,
  reporter: 'list',
  outputDir: '../../.cache/install-results',
});
