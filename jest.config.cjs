const { existsSync, readdirSync } = require('node:fs');
const path = require('node:path');

const projects = readdirSync(__dirname)
  .map((folder) => path.join(__dirname, folder, 'jest.config.cjs'))
  .filter(existsSync);

module.exports = { projects };
