import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import type { Permission } from '@amc-portal/shared-sdk/contract';
import { hashPassword } from '../accounts/auth/passwords';
import { startSession } from '../accounts/auth/sessions';
import { buildApp } from '../operations/app/buildApp';
import { prepareDatabase } from '../operations/app/prepareDatabase';
import type { Transaction } from '../platform/database/database';
import { now } from '../platform/database/dialect';
import { insertMany } from '../platform/database/insertMany';
import { openDatabase } from '../platform/database/openDatabase';
import { readSettings } from '../platform/settings/settings';
import { isoCountry } from '../reference/countries/isoCountries';
import { createTestClient } from './testClient';
import { createTestDatabase } from './testDatabase';

export const TEST_PASSWORD = 'plum-orchard-at-dawn';

export interface TestUser {
  /** A role's name, or the codes of a role to make. */
  role: string | readonly Permission[];
  country?: string;
  email?: string;
}

let passwordHash: Promise<string> | undefined;

async function roleId(trx: Transaction, role: TestUser['role']) {
  if (typeof role === 'string') {
    const named = trx.selectFrom('roles').select('id').where('name', '=', role);
    return (await named.executeTakeFirstOrThrow()).id;
  }
  const made = trx.insertInto('roles').values({ name: randomUUID() }).returning('id');
  const { id } = await made.executeTakeFirstOrThrow();
  await insertMany(trx, 'role_permissions', role, (code) => ({ role_id: id, code }));
  return id;
}

async function insertUser(trx: Transaction, { role, country, email }: TestUser) {
  if (country) {
    const added = trx.insertInto('countries').values(isoCountry(country, 'country'));
    await added.onConflict((conflict) => conflict.doNothing()).execute();
  }
  passwordHash ??= hashPassword(TEST_PASSWORD);
  return trx
    .insertInto('users')
    .values({
      email: email ?? `${randomUUID()}@example.org`,
      name: 'Test user',
      password_hash: await passwordHash,
      role_id: await roleId(trx, role),
      country,
      created_at: now(),
    })
    .returning(['id', 'email', 'role_id as roleId'])
    .executeTakeFirstOrThrow();
}

/** The real app on a new database, with `admin` signed in. */
export async function startTestPortal(environment: Record<string, string> = {}) {
  const storage = await createTestDatabase();
  const settings = readSettings({
    AMC_ADMIN_PASSWORD: TEST_PASSWORD,
    AMC_LOG_LEVEL: 'error',
    // The portals of a test file share a process, and so its secret.
    AMC_SECRET: 'the secret of every portal in a test',
    ...storage.environment,
    ...environment,
  });
  const database = openDatabase(settings);
  await prepareDatabase(database, settings);
  const paths = {
    buildDir: String(process.env.AMC_TEST_BUILD_DIR),
    webRoot: join(__dirname, '../../..'),
  };
  const app = await buildApp(settings, paths, database);

  async function signIn(user: { id: number; email: string; roleId: number }) {
    const token = await database.write((trx) => startSession(trx, user.id));
    return { ...createTestClient(app, token.access), ...user, token };
  }
  const first = database.read.selectFrom('users').select(['id', 'email', 'role_id as roleId']);

  return {
    app,
    database,
    settings,
    anonymous: createTestClient(app),
    admin: await signIn(await first.executeTakeFirstOrThrow()),
    withToken: (access: string) => createTestClient(app, access),
    /** Adds a user, with their country, and signs them in. */
    addUser: async (user: TestUser) => signIn(await database.write((trx) => insertUser(trx, user))),
    async stop() {
      await app.close();
      await storage.drop();
    },
  };
}

export type TestPortal = Awaited<ReturnType<typeof startTestPortal>>;

/** One portal for the tests of a file or a describe. Give each test its own country. */
export function setUpTestPortal(environment?: Record<string, string>): TestPortal {
  const portal = {} as TestPortal;
  beforeAll(async () => Object.assign(portal, await startTestPortal(environment)));
  afterAll(() => portal.stop());
  return portal;
}
