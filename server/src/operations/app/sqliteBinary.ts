import { createRequire } from 'node:module';
import { realpathSync } from 'node:fs';
import { dirname } from 'node:path';
import { StartupError } from '../../platform';

/** The binary is absent where npm ran no install scripts, and fits one version of Node only. */
export function explainSqliteBinary(error: unknown): StartupError | null {
  if (!(error instanceof Error && error.message.includes('better_sqlite3.node'))) return null;
  const { resolve } = createRequire(realpathSync(String(process.argv[1])));
  const folder = dirname(resolve('better-sqlite3/package.json'));
  // Unlike `npm rebuild`, this runs whatever npm's policy on install scripts is.
  return new StartupError(
    [
      'SQLite is not built for this version of Node. Build it, which may take three minutes:',
      `  npm run install --prefix "${folder}"`,
    ].join('\n'),
  );
}
