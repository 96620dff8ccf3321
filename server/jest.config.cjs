const globalSetup = `${__dirname}/src/testing/globalSetup.ts`;

module.exports = require('@amc-portal/tooling/jest').nodePreset(
  __dirname,
  require('node:fs').existsSync(globalSetup) ? { globalSetup } : {},
);
