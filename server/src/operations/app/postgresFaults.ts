import { sql } from 'kysely';
import { StartupError } from '../../platform';
import type { Queries } from '../../platform';

const OLDEST_VERSION = 15;
const MOVE = 'To keep its data, take a backup first and restore it there.';
const CREATE = `create database amc owner USER encoding 'UTF8' locale 'C' template template0;`;

/** By the code or the message of the driver's error. The first that matches holds. */
const CURES: [RegExp, string][] = [
  [/^28P01|password must be a/, 'Correct the user and the password, and percent-encode both.'],
  [
    /^28000/,
    "Check the user's name, and that pg_hba.conf admits them from here with this sslmode.",
  ],
  [/^3D000/, `Correct its name, or create it: ${CREATE}`],
  [/^42501/, 'Connect as the user who owns the database and its tables.'],
  [
    /does not support SSL/,
    'Turn on ssl in PostgreSQL. On a network that nobody else can read, add ?sslmode=disable instead.',
  ],
  [/^ERR_TLS_CERT_ALTNAME_INVALID/, 'Give the host as its certificate names it.'],
  [/^CERT_HAS_EXPIRED/, "Renew PostgreSQL's certificate."],
  [
    /SELF_SIGNED|^UNABLE_TO_(GET_ISSUER|VERIFY)/,
    'Add ?sslrootcert=FILE, with the PEM file of the authority that signed its certificate.',
  ],
  [
    /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH)|timeout/,
    'Check the host and the port, and that PostgreSQL runs and listens there.',
  ],
];

/** What the operator can do about a failure to connect. */
export function cureFor({
  code,
  message,
}: {
  code?: string;
  message?: string;
}): string | undefined {
  return CURES.find(([sign]) => sign.test(`${code} ${message}`))?.[1];
}

interface Facts {
  version: number;
  encoding: string;
  user: string;
  /** Null where the user may use no schema of the search path. */
  schema: string | null;
  may_create: boolean | null;
  is_read_only: boolean;
}

export function faultOf(facts: Facts): string | undefined {
  const { version, encoding, user, schema } = facts;
  if (version < OLDEST_VERSION) {
    return `runs on PostgreSQL ${version}. Use a server of version ${OLDEST_VERSION} or later. ${MOVE}`;
  }
  if (encoding !== 'UTF8') {
    return `has the encoding ${encoding}, and the portal needs UTF8. Use a new one, under a free name: ${CREATE.replace('USER', () => user)} ${MOVE}`;
  }
  if (facts.is_read_only) return 'is read-only. Name the primary server, and a user who may write.';
  if (facts.may_create) return undefined;
  return `does not let ${user} create tables. As its owner, run in it: grant usage, create on schema ${schema ?? 'public'} to ${user};`;
}

/** A backup does not ask this, since it is the way out of such a database. */
export async function assertFitPostgres(db: Queries): Promise<void> {
  const { rows } = await sql<Facts>`
    select current_setting('server_version_num')::integer / 10000 as version,
      current_setting('server_encoding') as encoding,
      quote_ident(current_user) as "user",
      quote_ident(current_schema()) as schema,
      has_schema_privilege(current_schema(), 'create') as may_create,
      current_setting('transaction_read_only')::boolean as is_read_only`.execute(db);
  const fault = faultOf(rows[0] as Facts);
  if (fault) throw new StartupError(`The database at DATABASE_URL ${fault}`);
}
