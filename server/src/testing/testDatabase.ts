import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';

async function runAsAdministrator(connectionString: string, statement: string) {
  const client = new pg.Client({ connectionString });
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** An empty database: on the PostgreSQL server at TEST_DATABASE_URL, else SQLite. */
export async function createTestDatabase() {
  const dataDir = mkdtempSync(join(tmpdir(), 'amc-test-'));
  const serverUrl = process.env.TEST_DATABASE_URL;
  const name = `amc_test_${randomBytes(6).toString('hex')}`;
  let databaseUrl = '';
  if (serverUrl) {
    await runAsAdministrator(serverUrl, `create database ${name}`);
    databaseUrl = Object.assign(new URL(serverUrl), { pathname: name }).href;
  }
  return {
    environment: { AMC_DATA_DIR: dataDir, DATABASE_URL: databaseUrl },
    async drop() {
      rmSync(dataDir, { recursive: true, force: true });
      if (serverUrl) await runAsAdministrator(serverUrl, `drop database ${name} with (force)`);
    },
  };
}
