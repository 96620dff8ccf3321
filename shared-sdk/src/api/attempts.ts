import type { CallName } from '../contract';
import { useSessionStore } from '../session/sessionStore';
import type { RequestParts } from './callOptions';

const KEY_BYTES = 24;
const ADDS_RECORD = /\b(create|add)\b/;

/** The keys of changes that were sent and are not known to have succeeded, by what was sent. */
const unconfirmed = new Map<string, { name: CallName; key: string }>();

useSessionStore.subscribe((session, before) => {
  if (session.epoch !== before.epoch) unconfirmed.clear();
});

function newKey(): string {
  // `randomUUID` is missing where a portal is served without HTTPS.
  const bytes = crypto.getRandomValues(new Uint8Array(KEY_BYTES));
  return btoa(String.fromCharCode(...bytes));
}

function describe(name: CallName, { params, query, body, form, link }: RequestParts): string {
  return JSON.stringify([name, params, query, body, form, link], (_field, value: unknown) =>
    value instanceof File ? [value.name, value.size, value.lastModified] : value,
  );
}

/**
 * Sends a change with the key of its earlier tries, if none of them is known to have succeeded.
 * The server then stores it once, even though a reply was lost.
 */
export async function asAttempt(
  name: CallName,
  parts: RequestParts,
  send: (parts: RequestParts) => Promise<unknown>,
): Promise<unknown> {
  const sent = { ...parts.query, ...parts.form, ...(parts.body as object) };
  if (name.startsWith('GET') || ('dry_run' in sent && sent.dry_run)) return send(parts);

  const request = describe(name, parts);
  const key = unconfirmed.get(request)?.key ?? newKey();
  unconfirmed.set(request, { name, key });
  const reply = await send({ ...parts, attemptKey: key });
  unconfirmed.delete(request);

  // A change may have undone an unconfirmed one, which is then new work if it is sent again.
  // Adding one more record of the same kind undoes nothing.
  const isChange = (reply as { message?: string }).message !== undefined;
  const isAddition = ADDS_RECORD.test(name) && !parts.form;
  for (const [other, attempt] of unconfirmed) {
    if (isChange && !(isAddition && attempt.name === name)) unconfirmed.delete(other);
  }
  return reply;
}
