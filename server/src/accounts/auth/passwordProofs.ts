import {
  ApiError,
  DAY_MS,
  hashToken,
  MINUTE_MS,
  newToken,
  now,
  queueMail,
  timeIn,
} from '../../platform';
import type { Queries, Schema, Transaction, Translator } from '../../platform';
import { findAccount } from './accounts';
import type { Account } from './accounts';
import { lockSessions } from './sessions';

const INVITATION_DAYS = 7;
const LIFE_MS = { reset: 10 * MINUTE_MS, invitation: INVITATION_DAYS * DAY_MS };

/** A new proof ends the user's last one. */
export async function issueProof(
  trx: Transaction,
  userId: number,
  purpose: Schema['password_proofs']['purpose'],
): Promise<string> {
  const proof = newToken();
  await lockSessions(trx, userId);
  await trx.deleteFrom('password_proofs').where('user_id', '=', userId).execute();
  await trx
    .insertInto('password_proofs')
    .values({
      user_id: userId,
      purpose,
      hash: hashToken(proof),
      expires_at: timeIn(LIFE_MS[purpose]),
    })
    .execute();
  return proof;
}

export async function ownerOfProof(db: Queries, proof: string): Promise<Account> {
  const stored = await db
    .selectFrom('password_proofs')
    .select('user_id')
    .where('hash', '=', hashToken(proof))
    .where('expires_at', '>', now())
    .executeTakeFirst();
  const account = stored && (await findAccount(db, stored.user_id));
  if (!account) throw new ApiError(422, 'proof_expired');
  return account;
}

export async function mailInvitation(
  trx: Transaction,
  { id, email, name }: Pick<Account, 'id' | 'email' | 'name'>,
  publicUrl: string,
  t: Translator,
): Promise<void> {
  // A browser sends a fragment to no server, so the proof stays out of every log.
  const url = `${publicUrl}/auth/set-password#${await issueProof(trx, id, 'invitation')}`;
  await queueMail(trx, email, {
    subject: t('mail_invitation_subject'),
    paragraphs: [
      t('mail_invitation_intro', { name }),
      t('mail_invitation_life', { days: INVITATION_DAYS }),
    ],
    link: { label: t('mail_invitation_link'), url },
  });
}
