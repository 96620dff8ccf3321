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
import type { Database, Schema, Transaction, Translator } from '../../platform';
import type { Account } from './accounts';
import { failuresFrom } from './allowances';
import { hashPassword, isPasswordRight } from './passwords';
import { lockSessions } from './sessions';

const LIFE_MINUTES = 10;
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

export async function mailCode(
  trx: Transaction,
  account: Account,
  {
    purpose,
    code,
    challenge,
  }: { purpose: StoredCode['purpose']; code: NewCode; challenge?: string },
  t: Translator,
): Promise<void> {
  const lifeMs = LIFE_MINUTES * MINUTE_MS;
  await lockSessions(trx, account.id);
  await trx
    .deleteFrom('one_time_codes')
    .where('user_id', '=', account.id)
    .where('purpose', '=', purpose)
    .execute();
  await trx
    .insertInto('one_time_codes')
    .values({
      user_id: account.id,
      purpose,
      challenge_hash: challenge ? hashToken(challenge) : null,
      code_hash: code.hash,
      tries_left: TRIES,
      created_at: now(),
      expires_at: timeIn(lifeMs),
    })
    .execute();
  const content = {
    subject: t(`mail_${purpose}_subject`),
    paragraphs: [
      t(`mail_${purpose}_intro`, { minutes: LIFE_MINUTES }),
      t(`mail_${purpose}_warning`),
    ],
    code: code.digits,
  };
  await queueMail(trx, account.email, content, lifeMs);
}

export function codeWrong(): ApiError {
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
  const isRight = await isPasswordRight(stored?.code_hash, typed.replace(/\s/g, ''));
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
