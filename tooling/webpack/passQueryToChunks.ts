import webpack, { type Compiler } from 'webpack';

const PLUGIN_NAME = 'PassQueryToChunks';
const { RuntimeGlobals, RuntimeModule } = webpack;

class ChunkQuery extends RuntimeModule {
  constructor() {
    super('chunk query', RuntimeModule.STAGE_ATTACH);
  }

  override generate(): string {
    const fileNameOf = RuntimeGlobals.getChunkScriptFilename;
    return `
      const query = new URL(document.currentScript.src).search;
      const plainName = ${fileNameOf};
      ${fileNameOf} = (chunkId) => plainName(chunkId) + query;`;
  }
}

/**
 * Gives a module's chunks the query of its entry script. The shell adds one on Retry, so that no
 * script joins an earlier request that still hangs.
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
