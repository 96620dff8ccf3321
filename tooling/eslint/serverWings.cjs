const path = require('node:path');

const SOURCE = path.resolve(__dirname, '../../server/src');

// Lowest first: the wings, and the features of each. Imports point only at earlier entries.
const WINGS = {
  platform: [
    'settings',
    'i18n',
    'errors',
    'progress',
    'database',
    'names',
    'secrets',
    'attempts',
    'workers',
    'http',
    'mail',
    'spreadsheets',
    'files',
    'throttle',
    'activity',
    'caches',
  ],
  accounts: [
    'roles',
    'auth',
    'users',
    'profile',
    'authenticator',
    'sessions',
    'api-tokens',
    'access-requests',
  ],
  support: ['locales'],
  reference: ['countries', 'provinces', 'tables', 'editions', 'population'],
  consumption: [
    'ledger',
    'sources',
    'hospital-activity',
    'registry',
    'brands',
    'labels',
    'mappings',
    'submissions',
    'rows',
    'entries',
    'warnings',
    'uploads',
    'upload-history',
    'supplier-files',
    'collection',
  ],
  results: [
    'charts',
    'comparison',
    'regional',
    'explanation',
    'overview',
    'notes',
    'extract',
    'who-files',
    'hospitals',
    'dhis2',
    'questionnaire',
    'report',
  ],
  operations: ['system', 'hosting', 'app', 'backup', 'demo', 'cli'],
};
const WING_ORDER = Object.keys(WINGS);

const partsOf = (file) => path.relative(SOURCE, file).split(path.sep);

/** A file at the top of a wing joins its features, so it stands above them all. */
function rankInWing([wing, first, ...rest]) {
  const rank = WINGS[wing].indexOf(first);
  return rank < 0 && rest.length === 0 ? Infinity : rank;
}

/** Only `main.ts` lies outside the wings. It stands above them all. */
function isPlaced(parts) {
  if (parts.length === 1) return parts[0] === 'main.ts';
  return parts[0] in WINGS && rankInWing(parts) >= 0;
}

/** Why this import is refused, as a message id, if it is. */
function refusal(from, to) {
  const [wing, ...inside] = to;
  if (wing === '..') return undefined;
  if (!(wing in WINGS)) return 'higherWing';
  const isIndex = inside.length === 0 || inside.join('/') === 'index';
  if (wing === from[0]) {
    if (isIndex) return 'ownIndex';
    return rankInWing(to) > rankInWing(from) ? 'higherFeature' : undefined;
  }
  const isBelow = from.length === 1 || WING_ORDER.indexOf(wing) < WING_ORDER.indexOf(from[0]);
  if (!isBelow) return 'higherWing';
  return isIndex ? undefined : 'pastIndex';
}

const SEE = 'See tooling/eslint/serverWings.cjs.';

module.exports = {
  meta: {
    type: 'problem',
    schema: [],
    messages: {
      unplaced: `This file is in no listed wing or feature. ${SEE}`,
      higherWing: `"{{source}}" is not in a lower wing. Let the app hand it in. ${SEE}`,
      higherFeature: `"{{source}}" stands higher in this wing. ${SEE}`,
      pastIndex: '"{{source}}" is inside another wing. Import it from that wing\'s index.ts.',
      ownIndex: '"{{source}}" is this wing\'s own index. Import the file itself.',
    },
  },
  create(context) {
    const from = partsOf(context.filename);
    if (!isPlaced(from))
      return { Program: (node) => context.report({ node, messageId: 'unplaced' }) };

    function check(node) {
      const source = node?.value;
      if (typeof source !== 'string' || !source.startsWith('.')) return;
      const to = partsOf(path.resolve(path.dirname(context.filename), source));
      const messageId = refusal(from, to);
      if (messageId) context.report({ node, messageId, data: { source } });
    }
    return {
      'ImportDeclaration, ExportNamedDeclaration, ExportAllDeclaration, ImportExpression, TSImportType':
        (node) => check(node.source),
      'CallExpression[callee.name="require"]': (node) => check(node.arguments[0]),
    };
  },
};
