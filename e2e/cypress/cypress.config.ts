import { defineConfig } from 'cypress';

export default defineConfig({
  defaultCommandTimeout: 20_000,
  fixturesFolder: false,
  screenshotsFolder: 'test-results/cypress',
  e2e: { specPattern: 'cypress/*.cy.ts', supportFile: false },
});
