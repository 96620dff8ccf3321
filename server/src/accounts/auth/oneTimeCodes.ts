import { randomInt } from 'node:crypto';
import type { Selectable } from 'kysely';
import {
  ApiError,
  hashToken,
  MINUTE_MS,
  now,
  queueMail,
  refund,
  spend,
  timeIn,
} from '../../platform';
import type { Database, Queries, Schema, Transaction, Translator } from '../../platform';
import type { Account } from './accounts';
import { failuresFrom } from './allowances';
import { hashPassword, isPasswordRight } from './passwords';
import { lockSessions } from './sessions';
import { readTypedCode } from './typedCode';

const LIFE_MINUTES = 10;
const LIFE_MS = LIFE_MINUTES * MINUTE_MS;
const RESEND_GRACE_MS = 20 * MINUTE_MS;
const TRIES = 5;

export type StoredCode = Selectable<Schema['one_time_codes']>;

export interface NewCode {
  digits: string;
  hash: string;
}

/** Six digits are few, so they get the slow hash of a password. */
export async function newCode(): Promise<NewCode> {
  const digits = String(randomInt(1_000_000)).padStart(6, '0');
  return { digits, hash: await hashPassword(digits) };
}

/** A new one ends the user's last one of that purpose. */
export async function storeCode(
  trx: Transaction,
  userId: number,
  {
    purpose,
    hash,
    challenge,
  }: { purpose: StoredCode['purpose']; hash: string; challenge?: string },
): Promise<void> {
  await lockSessions(trx, userId);
  await trx
    .deleteFrom('one_time_codes')
    .where('user_id', '=', userId)
    .where('purpose', '=', purpose)
    .execute();
  await trx
    .insertInto('one_time_codes')
    .values({
      user_id: userId,
      purpose,
      challenge_hash: challenge ? hashToken(challenge) : null,
      code_hash: hash,
      tries_left: TRIES,
      created_at: now(),
      expires_at: timeIn(LIFE_MS),
    })
    .execute();
}

/** A sign-in that waits for its second step. It outlasts a mailed code, so that a late user can ask for another. */
export async function findChallenge(
  db: Queries,
  challenge: string,
): Promise<StoredCode | undefined> {
  const stored = await db
    .selectFrom('one_time_codes')
    .selectAll()
    .where('challenge_hash', '=', hashToken(challenge))
    .executeTakeFirst();
  const graceMs = stored?.purpose === 'sign_in' ? RESEND_GRACE_MS : 0;
  return stored && stored.expires_at > timeIn(-graceMs) ? stored : undefined;
}

export async function mailCode(
  trx: Transaction,
  account: Account,
  { purpose, code, challenge }: { purpose: 'sign_in' | 'reset'; code: NewCode; challenge?: string },
  t: Translator,
): Promise<void> {
  await storeCode(trx, account.id, { purpose, hash: code.hash, challenge });
  const content = {
    subject: t(`mail_${purpose}_subject`),
    paragraphs: [
      t(`mail_${purpose}_intro`, { minutes: LIFE_MINUTES }),
      t(`mail_${purpose}_warning`),
    ],
    code: code.digits,
  };
  await queueMail(trx, account.email, content, LIFE_MS);
}

function codeWrong(): ApiError {
  return new ApiError(422, 'code_wrong', {}, { field: 'otp' });
}

/** Uses up one try, and refuses a wrong, late or absent code alike. */
export async function tryCode(
  database: Database,
  which: { challenge: string } | { resetOf: number | undefined },
  typed: string,
  address: string,
): Promise<StoredCode> {
  await spend(database, [failuresFrom(address)]);
  const stored = await database.write((trx) =>
    trx
      .updateTable('one_time_codes')
      .set((column) => ({ tries_left: column('tries_left', '-', 1) }))
      .where((is) =>
        'challenge' in which
          ? is.and({ purpose: 'sign_in', challenge_hash: hashToken(which.challenge) })
          : is.and({ purpose: 'reset', user_id: which.resetOf ?? 0 }),
      )
      .where('tries_left', '>', 0)
      .where('expires_at', '>', now())
      .returningAll()
      .executeTakeFirst(),
  );
  const isRight = await isPasswordRight(stored?.code_hash, readTypedCode(typed));
  if (!stored || !isRight) throw codeWrong();
  await refund(database, [failuresFrom(address)]);
  return stored;
}

/** Of two requests with the right code, only one gets past this. */
export async function consumeCode(trx: Transaction, { id, user_id }: StoredCode): Promise<void> {
  await lockSessions(trx, user_id);
  const deleted = trx.deleteFrom('one_time_codes').where('id', '=', id).returning('id');
  if (!(await deleted.executeTakeFirst())) throw codeWrong();
}
