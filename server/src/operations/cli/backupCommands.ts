import { resolve } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { StartupError } from '../../platform';
import type { DatabaseSettings } from '../../platform';
import { placeOf } from '../app/connect';
import { explainSqliteBinary } from '../app/sqliteBinary';
import type { Contents } from '../backup/records';
import { restoreBackup } from '../backup/restoreBackup';
import { takeBackup } from '../backup/takeBackup';
import { settleRestoredSecret } from './secretCommands';

function sizeOf({ rows, tables }: Contents): string {
  return `${rows.toLocaleString('en')} rows in ${tables} tables`;
}

/** A full disk, a missing folder or a lost connection is the operator's to mend: no stack. */
function explain(error: unknown, outcome: string): StartupError {
  if (error instanceof StartupError) return error;
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  const cause = getSystemErrorMap().get(errno)?.[1] ?? message;
  return explainSqliteBinary(error) ?? new StartupError(`${outcome}: ${cause}.`);
}

export async function backup(settings: DatabaseSettings, name: string): Promise<string> {
  const file = resolve(name);
  // So that an interrupted backup removes its unfinished file.
  const interruption = new AbortController();
  const interrupt = (): void => interruption.abort();
  process.once('SIGINT', interrupt).once('SIGTERM', interrupt);

  const taken = await takeBackup(settings, file, interruption.signal).catch((error: unknown) => {
    throw explain(error, `No backup was written to ${file}`);
  });
  const leftOut = taken.leftOut.join(', ');
  return [
    `Saved ${sizeOf(taken)} of the database ${placeOf(settings)} to ${file}`,
    "The server's secret is not in it. Keep a copy of that in another place.",
    ...(leftOut ? [`These tables are not the portal's, and were left out: ${leftOut}`] : []),
  ].join('\n');
}

export async function restore(settings: DatabaseSettings, name: string): Promise<string> {
  const file = resolve(name);
  const restored = await restoreBackup(settings, file).catch((error: unknown) => {
    throw explain(error, `Nothing was restored from ${file}`);
  });
  return [
    `Restored ${sizeOf(restored)}, as they were at ${restored.created_at}, into the database ${placeOf(settings)}.`,
    ...(await settleRestoredSecret(settings)),
  ].join('\n');
}
