import { execFileSync } from 'node:child_process';
import { chownSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { hasPostgres, Postgres, query } from '@amc-portal/tooling/Postgres';
import { sql } from 'kysely';
import { appliedMigrations, StartupError } from '../../platform';
import { withTlsMode } from '../../platform/database/postgresTls';
import { connect, inspect } from './connect';
import { faultOf } from './postgresFaults';

test.each([
  ['postgres://db.example.org/amc', {}, 'verify-full'],
  ['postgres://localhost.example.org/amc', {}, 'verify-full'],
  ['postgres://localhost/amc?host=db.example.org', {}, 'verify-full'],
  ['postgres:///amc', { PGHOST: 'db.example.org' }, 'verify-full'],
  ['postgres://localhost/amc?ssl=true', {}, 'verify-full'],
  ['postgres://localhost/amc', {}, 'disable'],
  ['postgres://[::1]/amc', {}, 'disable'],
  ['postgres://%2Frun%2Fpostgresql/amc?sslmode=require', {}, 'disable'],
  ['postgres://db.example.org/amc', { PGSSLMODE: 'require' }, 'require'],
  ['postgres://db.example.org/amc?sslmode=verify-full', { PGSSLMODE: 'disable' }, 'verify-full'],
])('%s with %j has the sslmode %s', (address, environment, mode) => {
  expect(new URL(withTlsMode(address, environment)).searchParams.get('sslmode')).toBe(mode);
});

test.each(['prefer', 'allow', 'verify_full'])('refuses sslmode=%s', (mode) => {
  expect(() => withTlsMode(`postgres://localhost/amc?sslmode=${mode}`, {})).toThrow(
    'must be one of verify-full, verify-ca, require, disable',
  );
});

test('refuses PostgreSQL 14, and takes 15', () => {
  const facts = { encoding: 'UTF8', user: 'amc', schema: 'public', may_create: true };
  expect(faultOf({ ...facts, version: 14 })).toMatch(/PostgreSQL 14. Use .* 15 or later/);
  expect(faultOf({ ...facts, version: 15 })).toBeUndefined();
});

(hasPostgres ? describe : describe.skip)('on a real PostgreSQL', () => {
  // It leads to this computer, and yet is no loopback address.
  const REMOTE = { hostname: '0.0.0.0' };
  const CLERK = { username: 'clerk', password: 'secret' };
  let postgres;
  let url;

  beforeAll(async () => {
    postgres = await Postgres.start();
    url = await postgres.createDatabase();
  }, 60_000);
  afterAll(() => postgres.dispose());

  const at = (parts) => ({ dataDir: '', databaseUrl: Object.assign(new URL(url), parts).href });

  async function isEncrypted(parts) {
    const database = await connect(at(parts));
    const asked = sql`select ssl from pg_stat_ssl where pid = pg_backend_pid()`;
    return (await asked.execute(database.read).finally(() => database.close())).rows[0].ssl;
  }

  async function refusal(parts) {
    const error = await isEncrypted(parts).catch((failure) => failure);
    expect(error).toBeInstanceOf(StartupError);
    return error.message;
  }

  test('names the cause and the cure of a wrong password and an absent database', async () => {
    const wrong = await refusal({ password: 'not-this-one' });
    expect(wrong).toMatch(/authentication failed.*Correct the user and the password/);
    expect(wrong).not.toContain('not-this-one');
    expect(await refusal({ password: '' })).toContain('Correct the user and the password');
    expect(await refusal({ pathname: 'absent' })).toMatch(/does not exist.*create database/);
  });

  test('refuses another encoding than UTF8, but reads it for a backup; the cure works', async () => {
    await query(url, `create database latin encoding 'LATIN1' template template0`);
    const message = await refusal({ pathname: 'latin' });
    expect(message).toContain('has the encoding LATIN1');
    expect(await inspect(at({ pathname: 'latin' }), appliedMigrations)).toEqual([]);

    await query(url, /create database.*;/.exec(message)[0]);
    expect(await isEncrypted({ pathname: 'amc' })).toBe(false);
  });

  test('refuses a user who may not create tables, until the cure is run, or not write', async () => {
    await query(url, `create user clerk password 'secret'`);
    const message = await refusal(CLERK);
    expect(message).toContain('does not let clerk create tables');

    await query(url, /grant .*;/.exec(message)[0]);
    expect(await isEncrypted(CLERK)).toBe(false);

    await query(url, 'alter user clerk set default_transaction_read_only = on');
    expect(await refusal(CLERK)).toContain('is read-only');
  });

  test('wants verified TLS off this computer, and reads sslmode as libpq does', async () => {
    expect(await refusal(REMOTE)).toMatch(/does not support SSL.*sslmode=disable/);
    expect(await isEncrypted({ ...REMOTE, search: 'sslmode=disable' })).toBe(false);

    const [{ data_directory: cwd }] = await query(url, 'show data_directory');
    const { uid, gid } = statSync(cwd);
    for (const name of ['server', 'other']) {
      const options = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=${name} -addext subjectAltName=IP:0.0.0.0 -keyout ${name}.key -out ${name}.crt`;
      execFileSync('openssl', options.split(' '), { cwd, stdio: 'ignore' });
    }
    for (const file of ['server.key', 'server.crt']) chownSync(join(cwd, file), uid, gid);
    await query(url, 'alter system set ssl = on');
    await postgres.stop();
    await postgres.resume();
    const [right, wrong] = ['server', 'other'].map((name) => `sslrootcert=${cwd}/${name}.crt`);

    expect(await refusal(REMOTE)).toMatch(/self.signed.*sslrootcert=FILE/);
    expect(await refusal({ ...REMOTE, search: 'sslrootcert=system' })).toMatch(/self.signed/);
    expect(await isEncrypted({ ...REMOTE, search: right })).toBe(true);
    expect(await refusal({ search: `sslmode=verify-full&${right}` })).toContain('names it');
    expect(await isEncrypted({ search: `sslmode=verify-ca&${right}` })).toBe(true);
    expect(await refusal({ search: `sslmode=verify-ca&${wrong}` })).toMatch(/self.signed/);
    expect(await isEncrypted({ ...REMOTE, search: 'sslmode=require' })).toBe(true);
    expect(await refusal({ search: `sslmode=require&${wrong}` })).toMatch(/self.signed/);
  }, 60_000);
});
