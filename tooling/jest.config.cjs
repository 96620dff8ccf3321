module.exports = require('@amc-portal/tooling/jest').nodePreset(__dirname);
