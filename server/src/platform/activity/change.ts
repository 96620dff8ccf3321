import { claimAttempt } from '../attempts/attempt';
import type { Database, Transaction } from '../database/database';
import { now } from '../database/dialect';
import { insertMany } from '../database/insertMany';
import type { MessageCode } from '../i18n/messages';

export interface Author {
  id: number;
  email: string;
  apiToken?: { name: string } | null;
}

type ActionIn<Code, Kind extends string> = Code extends `log.${Kind}.${infer Action}`
  ? Action
  : never;
type KindIn<Code> = Code extends `log.${infer Kind}` ? Exclude<Kind, `${string}.${string}`> : never;

/** Only what has its words can be logged: the message `log.<kind>`, and `log.<kind>.<action>`. */
type LoggedKind = KindIn<MessageCode>;
export type LoggedAction<Kind extends LoggedKind> = ActionIn<MessageCode, Kind>;
export type ActivityEntry = EntryFacts &
  { [Kind in LoggedKind]: { kind: Kind; action: LoggedAction<Kind> } }[LoggedKind];

interface EntryFacts {
  /** What changed, as a user would name it. */
  subject: string;
  /** Whose staff may read the entry. Null for what all countries share. */
  country: string | null;
  before?: unknown;
  after?: unknown;
}

export interface Change {
  trx: Transaction;
  log(entry: ActivityEntry): void;
}

const SECRET_FIELD = /password|hash|token|secret|otp|challenge|proof/i;

function toJson(value: unknown): string | null {
  if (value === undefined || value === null) return null;
  return JSON.stringify(value, (field, inner: unknown) =>
    SECRET_FIELD.test(field) ? undefined : inner,
  );
}

/**
 * Runs a change and writes its log entries in one transaction. Work that logs nothing is rolled
 * back, so a feature cannot forget the log. A null author is the portal itself.
 */
export function change<Result>(
  database: Database,
  author: Author | null,
  work: (change: Change) => Promise<Result>,
): Promise<Result> {
  return database.write(async (trx) => {
    await claimAttempt(trx);
    const entries: ActivityEntry[] = [];
    const result = await work({ trx, log: (entry) => entries.push(entry) });
    if (entries.length === 0) throw new Error('A change must log what it did');
    await insertMany(trx, 'activity', entries, (entry) => ({
      created_at: now(),
      user_id: author?.id ?? null,
      user_email: author?.email ?? null,
      api_token: author?.apiToken?.name ?? null,
      country: entry.country,
      kind: entry.kind,
      action: entry.action,
      subject: entry.subject,
      before_json: toJson(entry.before),
      after_json: toJson(entry.after),
    }));
    return result;
  });
}

class Rehearsed<Result> extends Error {
  constructor(readonly result: Result) {
    super('rehearsed');
  }
}

/** A dry run does the very same work and rolls it back, so its preview cannot differ from the change. */
export async function changeOrRehearse<Result>(
  database: Database,
  author: Author,
  isDryRun: boolean,
  work: (change: Change) => Promise<Result>,
): Promise<Result> {
  if (!isDryRun) return change(database, author, work);
  try {
    return await database.write(async (trx) => {
      throw new Rehearsed(await work({ trx, log: () => undefined }));
    });
  } catch (error) {
    if (error instanceof Rehearsed) return error.result as Result;
    throw error;
  }
}
