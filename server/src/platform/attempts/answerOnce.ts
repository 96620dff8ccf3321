import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyBaseLogger } from 'fastify';
import type { Database } from '../database/database';
import { now } from '../database/dialect';
import type { Schema } from '../database/schema';
import { ApiError } from '../errors/ApiError';
import { currentAttempt } from './attempt';
import type { AttemptKey } from './AttemptKey';

/** How long a reply and its stored copy wait for each other. SQLite may be busy with an import. */
const WAIT_MS = 1000;
const POLL_MS = 50;

type Stored = Schema['attempts'];

function readAttempt({ read }: Database, { id }: AttemptKey): Promise<Stored | undefined> {
  return read.selectFrom('attempts').selectAll().where('key', '=', id).executeTakeFirst();
}

async function replay(database: Database, key: AttemptKey, request: string): Promise<unknown> {
  for (let waited = 0; waited < WAIT_MS; waited += POLL_MS) {
    const stored = await readAttempt(database, key);
    // The other sending was refused after all.
    if (!stored) throw new ApiError(409, 'attempt_overlapped');
    if (stored.request !== request) throw new ApiError(422, 'idempotency_key_reused');
    if (stored.sealed_reply) return key.open(stored.sealed_reply);
    await sleep(POLL_MS);
  }
  throw new ApiError(409, 'already_saved');
}

async function keepReply(database: Database, key: AttemptKey, reply: unknown): Promise<void> {
  // A dry run, or a call that only reads, has claimed nothing.
  if (!(await readAttempt(database, key))) return;
  await database.write(async (trx) => {
    const sealed_reply = key.seal(reply);
    await trx.updateTable('attempts').set({ sealed_reply }).where('key', '=', key.id).execute();
    await trx.deleteFrom('attempts').where('expires_at', '<=', now()).execute();
  });
}

/** Does a request's work unless an earlier sending under this key did, and gives that reply. */
export async function answerOnce(
  { database, log }: { database: Database; log: FastifyBaseLogger },
  key: AttemptKey,
  sent: unknown,
  work: () => unknown,
): Promise<unknown> {
  const attempt = { key: key.id, request: key.digest(sent), run: randomUUID() };
  if (await readAttempt(database, key)) return replay(database, key, attempt.request);

  let reply: unknown;
  try {
    reply = await currentAttempt.run(attempt, work);
  } catch (error) {
    if (!(error instanceof ApiError) || error.status >= 500) throw error;
    const holder = await readAttempt(database, key);
    if (!holder) throw error;
    if (holder.run !== attempt.run) return replay(database, key, attempt.request);
    // A refusal that was logged has saved nothing, so it may be tried again.
    await database.write((trx) => trx.deleteFrom('attempts').where('key', '=', key.id).execute());
    throw error;
  }
  const keeping = keepReply(database, key, reply).catch((err: unknown) =>
    log.error({ err }, 'reply not kept'),
  );
  await Promise.race([keeping, sleep(WAIT_MS, undefined, { ref: false })]);
  return reply;
}
