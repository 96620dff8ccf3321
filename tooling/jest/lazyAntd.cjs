// antd's index loads every component. This one loads each when a test first uses it.
const { readFileSync } = require('node:fs');
const path = require('node:path');

const folder = path.dirname(require.resolve('antd/package.json'));
const index = readFileSync(path.join(folder, 'es/index.js'), 'utf8');

exports.__esModule = true;
for (const [, name, file] of index.matchAll(/^export \{ default as (\w+) \} from '(.+)'/gm)) {
  let value;
  Object.defineProperty(exports, name, {
    enumerable: true,
    get: () => (value ??= require(path.join(folder, 'lib', file)).default),
  });
}
