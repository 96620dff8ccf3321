module.exports = require('@amc-portal/tooling/jest').jsdomPreset(__dirname);
