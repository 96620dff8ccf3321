import { Kysely, PostgresDialect } from 'kysely';
import type { Pool } from 'pg';
import type { Database, Queries, Transaction } from './database';
import { outageOf, UnconfirmedCommit } from './outage';
import { withTlsMode } from './postgresTls';
import type { Schema } from './schema';

const CONNECT_TIMEOUT_MS = 10_000;
const KEEP_ALIVE_MS = 10_000;

/** The driver is loaded here, so that a thread on SQLite starts without it. */
async function openPool(connectionString: string): Promise<Pool> {
  const { default: pg } = await import('pg');
  // Counts and ids stay far below 2^53, so they can be numbers as they are on SQLite.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);

  const pool = new pg.Pool({
    connectionString,
    types,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    // Without probes, a query to a machine that has lost power waits for ever.
    keepAlive: true,
    keepAliveInitialDelayMillis: KEEP_ALIVE_MS,
  });
  // A lost connection fails the query that uses it. Unheard, its event would end the process.
  const ignore = (): void => undefined;
  pool.on('error', ignore);
  pool.on('connect', (client) => client.on('error', ignore));
  return pool;
}

function connect(url: string): Queries {
  return new Kysely<Schema>({ dialect: new PostgresDialect({ pool: () => openPool(url) }) });
}

/** Kysely's own `execute` would hide the cause behind that of a rollback that fails too. */
async function transact<Result>(
  writer: Queries,
  work: (trx: Transaction) => Promise<Result>,
): Promise<Result> {
  let failure: unknown;
  let isCommitting = false;
  try {
    return await writer.transaction().execute(async (trx) => {
      try {
        const result = await work(trx);
        isCommitting = true;
        return result;
      } catch (error) {
        failure = error;
        throw error;
      }
    });
  } catch (error) {
    const isUnconfirmed = isCommitting && outageOf(error) === 'database_unavailable';
    throw isUnconfirmed ? new UnconfirmedCommit(error) : (failure ?? error);
  }
}

/** Two pools, so that writers that wait for a lock never use up the readers' connections. */
export function openPostgres(address: string): Database {
  const connectionString = withTlsMode(address, process.env);
  const read = connect(connectionString);
  const writer = connect(connectionString);
  return {
    read,
    write: (work) => transact(writer, work),
    async close() {
      await Promise.all([read.destroy(), writer.destroy()]);
    },
  };
}
