const { relative, resolve } = require('node:path');

const { testPath } = expect.getState();
const batches = JSON.parse(process.env.AMC_TEST_BATCHES ?? '[]');

// Each file gets a block under its name, which keeps its hooks to itself. Jest then finds the first one loaded.
for (const file of batches.find(([first]) => first === testPath) ?? []) {
  describe(relative(resolve(__dirname, '../..'), file), () => void require(file));
}
