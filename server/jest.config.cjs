module.exports = require('@amc-portal/tooling/jest').nodePreset(__dirname, {
  globalSetup: '<rootDir>/src/testing/globalSetup.ts',
});
