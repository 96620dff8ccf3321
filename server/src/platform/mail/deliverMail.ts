import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyBaseLogger } from 'fastify';
import type { Database } from '../database/database';
import { now, timeIn } from '../database/dialect';
import { attemptMail, postpone } from './attemptMail';
import type { ClaimedMail, Outcome } from './attemptMail';
import type { SendMail } from './transport';

/** A claim is renewed while its attempt lasts, so it runs out only after a crash. */
const CLAIM_MS = 2 * 60_000;
const RENEWAL_MS = 30_000;
/** Mail leaves in order, but a code does not wait ten minutes behind a slow mail. */
const OVERTAKE_MS = 2000;
const MOST_AT_ONCE = 5;

export interface MailDelivery {
  /** Starts on one mail, and tells whether there was one. */
  step: () => Promise<boolean>;
  /** Ends the attempts under way, and records them. */
  stop: () => Promise<void>;
}

async function claimOldest(database: Database, busy: number[]): Promise<ClaimedMail | undefined> {
  const due = await database.read
    .selectFrom('mail_queue')
    .select('id')
    .where('next_attempt_at', '<=', now())
    .$if(busy.length > 0, (query) => query.where('id', 'not in', busy))
    .orderBy('next_attempt_at')
    .orderBy('id')
    .limit(1)
    .executeTakeFirst();
  if (!due) return undefined;
  // Of several processes, only the first still finds it due.
  const claimed = await database.write((trx) =>
    trx
      .updateTable('mail_queue')
      .set((eb) => ({ attempts: eb('attempts', '+', 1), next_attempt_at: timeIn(CLAIM_MS) }))
      .where('id', '=', due.id)
      .where('next_attempt_at', '<=', now())
      .returningAll()
      .executeTakeFirst(),
  );
  return claimed ?? claimOldest(database, busy);
}

export function createMailDelivery(
  database: Database,
  send: SendMail,
  log: FastifyBaseLogger,
): MailDelivery {
  const stopping = new AbortController();
  const attempts = new Map<number, Promise<void>>();
  /** Kept until the database takes them, so that a sent mail is not sent again. */
  const outcomes = new Map<number, Outcome>();

  async function attempt(mail: ClaimedMail): Promise<void> {
    let renewals: Promise<unknown> = Promise.resolve();
    const timer = setInterval(() => {
      renewals = renewals
        .then(() => database.write(postpone(mail, CLAIM_MS)))
        .catch((err: unknown) => log.warn({ err, id: mail.id }, 'claim on mail not renewed'));
    }, RENEWAL_MS);
    const outcome = await attemptMail(mail, send, stopping.signal, log);
    clearInterval(timer);
    await renewals;
    outcomes.set(mail.id, outcome);
  }

  async function recordOutcomes(): Promise<void> {
    for (const [id, outcome] of outcomes) {
      await database.write(outcome);
      outcomes.delete(id);
      attempts.delete(id);
    }
  }

  return {
    async step() {
      await recordOutcomes();
      if (attempts.size >= MOST_AT_ONCE) return false;
      const mail = await claimOldest(database, [...attempts.keys()]);
      if (!mail) return false;
      const underWay = attempt(mail);
      attempts.set(mail.id, underWay);
      await Promise.race([underWay, sleep(OVERTAKE_MS, undefined, { ref: false })]);
      await recordOutcomes();
      return true;
    },
    async stop() {
      stopping.abort();
      await Promise.all(attempts.values());
      await recordOutcomes();
    },
  };
}
