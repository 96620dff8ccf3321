// Set here because Jest ignores `testTimeout` in one project among several.
jest.setTimeout(30_000);
