const { Script } = require('node:vm');
const Runtime = require('jest-runtime').default;
const pinBuiltIns = require('./pinBuiltIns.cjs');
require('../system/optimiseLate.cjs');

/** SheetJS's constant tables take longer to build than most test files take to run. */
const CODE_PAGES = /xlsx[\\/]dist[\\/]cpexcel\.js$/;

/** By file name. They last as long as the worker, and V8 keeps their bytecode with them. */
const scripts = new Map();

function scriptOf(filename, code) {
  if (scripts.get(filename)?.code !== code) {
    scripts.set(filename, { code, script: new Script(code, { filename, lineOffset: -1 }) });
  }
  return scripts.get(filename).script;
}

/**
 * Jest compiles every module again for each test file. Here a worker compiles it once. Each test
 * file still runs it afresh, in a context of its own, so no state passes between files.
 */
module.exports = class WarmRuntime extends Runtime {
  constructor(config, environment, ...rest) {
    super(config, environment, ...rest);
    pinBuiltIns(environment.getVmContext());
    const { executor } = this;
    const compile = executor.compile.bind(executor);
    const parameters = executor.injectedModuleParameters.join();
    executor.compile = (source, filename) => {
      if (CODE_PAGES.test(filename)) return (module) => (module.exports = require(filename));
      try {
        const script = scriptOf(filename, `(function (${parameters}) {\n${source}\n})`);
        return script.runInContext(environment.getVmContext());
      } catch {
        // Jest explains a syntax error, or a module that is loaded after the tests have ended.
        return compile(source, filename);
      }
    };
  }
};
