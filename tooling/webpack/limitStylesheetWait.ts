import { MODULE_TIMEOUT_MS } from '@amc-portal/shared-sdk/descriptor';
import MiniCssExtractPlugin from 'mini-css-extract-plugin';
import type { Compiler } from 'webpack';

const PLUGIN_NAME = 'LimitStylesheetWait';

/** Fails a stylesheet that hangs. webpack's `chunkLoadTimeout` holds for scripts only. */
export function limitStylesheetWait(compiler: Compiler): void {
  compiler.hooks.thisCompilation.tap(PLUGIN_NAME, (compilation) => {
    MiniCssExtractPlugin.getCompilationHooks(compilation).beforeTagInsert.tap(
      PLUGIN_NAME,
      // The loader takes its handlers off the tag once the stylesheet has arrived.
      (source, { tag }) => `${source}
        setTimeout(() => ${tag}.onerror?.({ type: 'timeout' }), ${MODULE_TIMEOUT_MS});`,
    );
  });
}
