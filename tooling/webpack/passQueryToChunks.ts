import webpack, { type Compiler } from 'webpack';

const PLUGIN_NAME = 'PassQueryToChunks';
const { RuntimeGlobals, RuntimeModule } = webpack;
const FILE_NAMERS = [RuntimeGlobals.getChunkScriptFilename, `${RuntimeGlobals.require}.miniCssF`];

class ChunkQuery extends RuntimeModule {
  constructor() {
    super('chunk query', RuntimeModule.STAGE_ATTACH);
  }

  override generate(): string {
    return `
      const query = new URL(document.currentScript.src).search;
      const withQuery = (plainName) => (chunkId) => plainName(chunkId) + query;
      ${FILE_NAMERS.map((namer) => `${namer} &&= withQuery(${namer});`).join('\n')}`;
  }
}

/**
 * Gives a module's chunks the query of its entry script. The shell adds one on Retry, so that no
 * script or stylesheet joins an earlier request that still hangs.
 */
export function passQueryToChunks(compiler: Compiler): void {
  compiler.hooks.thisCompilation.tap(PLUGIN_NAME, (compilation) => {
    compilation.hooks.runtimeRequirementInTree
      .for(RuntimeGlobals.getChunkScriptFilename)
      .tap({ name: PLUGIN_NAME, stage: -1 }, (chunk) => {
        compilation.addRuntimeModule(chunk, new ChunkQuery());
      });
  });
}
