import type { DatabaseSettings } from '../settings/settings';
import type { Database } from './database';
import { openPostgres } from './postgres';
import { openSqlite } from './sqlite';

export function openDatabase({ databaseUrl, dataDir }: DatabaseSettings): Database {
  return databaseUrl ? openPostgres(databaseUrl) : openSqlite(dataDir);
}
