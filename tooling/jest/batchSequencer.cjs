const { readFileSync, statSync } = require('node:fs');
const Sequencer = require('@jest/test-sequencer').default;

const MOST_FILES = 12;
/** Such a file may replace a module, a method or the clock, or ask for its own environment. */
const NEEDS_OWN_CONTEXT = /\bjest\s*\.(?!fn\b)|@jest-environment/;

const sizeOf = (batch) => batch.reduce((sum, { path }) => sum + statSync(path).size, 0);

function intoBatches(tests) {
  const batches = [];
  const open = new Map();
  for (const test of tests.toSorted((one, other) => one.path.localeCompare(other.path, 'en'))) {
    const project = test.context.config.rootDir;
    const isAlone = NEEDS_OWN_CONTEXT.test(readFileSync(test.path, 'utf8'));
    const batch = isAlone ? undefined : open.get(project);
    if (batch && batch.length < MOST_FILES) {
      batch.push(test);
      continue;
    }
    batches.push([test]);
    if (!isAlone) open.set(project, batches.at(-1));
  }
  return batches;
}

/**
 * Loading the server or antd, and running it cold, takes longer than most files' tests. So Jest gets
 * only the first file of each batch, and setupBatch.cjs adds the others. The largest batch goes first.
 */
module.exports = class BatchSequencer extends Sequencer {
  sort(tests) {
    const batches = intoBatches(tests).sort((one, other) => sizeOf(other) - sizeOf(one));
    process.env.AMC_TEST_BATCHES = JSON.stringify(
      batches.map((all) => all.map(({ path }) => path)),
    );
    return batches.map(([first]) => first);
  }
};
