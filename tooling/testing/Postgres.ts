import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync } from 'node:fs';
import { chown, mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { freePort } from '../system';

const DEBIAN_FOLDER = '/usr/lib/postgresql';
// PostgreSQL refuses to run as root.
const owner = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : undefined;

const binFolder = [
  ...(existsSync(DEBIAN_FOLDER) ? readdirSync(DEBIAN_FOLDER) : [])
    .sort((one, other) => Number(other) - Number(one))
    .map((version) => path.join(DEBIAN_FOLDER, version, 'bin')),
  ...(process.env.PATH ?? '').split(path.delimiter),
].find((folder) => ['initdb', 'postgres'].every((name) => existsSync(path.join(folder, name))));

/** For `test.skip(!hasPostgres, 'PostgreSQL is not installed')`. */
export const hasPostgres: boolean = binFolder !== undefined;

async function handOver(folder: string): Promise<void> {
  if (owner) await chown(folder, owner.uid, owner.gid);
}

/** A cluster of the test's own, which syncs each commit as a real one does, and may be crashed. */
export class Postgres {
  private readonly password = randomUUID();
  private databases = 0;

  private constructor(
    readonly port: number,
    private readonly folder: string,
  ) {}

  static async start(): Promise<Postgres> {
    const folder = await mkdtemp(path.join(tmpdir(), 'amc-postgres-'));
    const postgres = new Postgres(await freePort(), folder);
    try {
      await handOver(folder);
      await writeFile(path.join(folder, 'password'), postgres.password);
      const options = '-U postgres -A scram-sha-256 --pwfile password -E UTF8 --locale C --no-sync';
      await postgres.run('initdb', options.split(' '));
      await postgres.resume();
    } catch (error) {
      await postgres.dispose();
      throw error;
    }
    return postgres;
  }

  /** Gives the URL of a new, empty database. With `disk`, its tables are stored in that folder. */
  async createDatabase(disk?: string): Promise<string> {
    const name = `portal_${++this.databases}`;
    const url = (database: string): string =>
      `postgres://postgres:${this.password}@127.0.0.1:${this.port}/${database}`;
    if (disk) {
      const location = path.join(disk, name);
      await mkdir(location);
      await handOver(location);
      const literal = pg.escapeLiteral(location);
      await query(url('postgres'), `create tablespace ${name} location ${literal}`);
    }
    await query(url('postgres'), `create database ${name} ${disk ? `tablespace ${name}` : ''}`);
    return url(name);
  }

  /** `immediate` is a crash: nothing is flushed, and the next start recovers from the log. */
  stop(mode: 'immediate' | 'fast' = 'immediate'): Promise<void> {
    return this.run('pg_ctl', ['-m', mode, '-w', 'stop']);
  }

  /** Starts it on the same data and port, and waits until it takes connections. */
  resume(): Promise<void> {
    const durable = '-c fsync=on -c synchronous_commit=on';
    const options = `-h 127.0.0.1 -p ${this.port} -k '' ${durable}`;
    return this.run('pg_ctl', ['-l', 'log', '-o', options, '-w', 'start']);
  }

  async dispose(): Promise<void> {
    if (existsSync(path.join(this.folder, 'data/postmaster.pid'))) await this.stop();
    await rm(this.folder, { recursive: true, force: true });
  }

  private async run(program: string, options: string[]): Promise<void> {
    if (!binFolder) throw new Error('PostgreSQL is not installed');
    await promisify(execFile)(path.join(binFolder, program), ['-D', 'data', ...options], {
      ...owner,
      cwd: this.folder,
    });
  }
}

/** Runs one statement on a connection of its own. */
export async function query<Row extends object>(url: string, statement: string): Promise<Row[]> {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query<Row>(statement).finally(() => client.end())).rows;
}
