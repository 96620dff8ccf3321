import { randomBytes } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import pg from 'pg';
import type { Settings } from '../support/serverProcess';
import { BenchPortal, type Bench } from './BenchPortal';

export interface OpenBench extends Bench {
  /** Ends every server, and removes its data and the invented files. */
  close(): Promise<void>;
}

/** With the address of a PostgreSQL server, each portal gets a throwaway database there. */
export async function openBench(postgresUrl: string | undefined): Promise<OpenBench> {
  const folder = await mkdtemp(path.join(tmpdir(), 'amc-bench-'));
  const cleanUps: (() => Promise<unknown>)[] = [() => rm(folder, { recursive: true })];

  async function createDatabase(connectionString: string): Promise<string> {
    const pool = new pg.Pool({ connectionString, allowExitOnIdle: true });
    const name = `amc_bench_${randomBytes(6).toString('hex')}`;
    await pool.query(`create database ${name}`);
    cleanUps.push(() => pool.query(`drop database ${name} with (force)`));
    return Object.assign(new URL(connectionString), { pathname: name }).href;
  }

  async function createDatabaseSettings(): Promise<Settings> {
    return postgresUrl ? { DATABASE_URL: await createDatabase(postgresUrl) } : {};
  }

  return {
    folder,
    async createStorage() {
      const AMC_DATA_DIR = await mkdtemp(path.join(folder, 'data-'));
      return { AMC_DATA_DIR, ...(await createDatabaseSettings()) };
    },
    async startPortal(storage) {
      const portal = await BenchPortal.start(storage ?? (await createDatabaseSettings()));
      cleanUps.push(() => portal.server.dispose());
      return portal;
    },
    async close() {
      for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
    },
  };
}
