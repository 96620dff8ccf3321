import { setImmediate } from 'node:timers/promises';

const TURN_MS = 50;
const LONGEST_REST_MS = 200;
/** A turn of the event loop that answers a call takes longer. */
const IDLE_TURN_MS = 0.2;

let workedMs = 0;

async function rest(): Promise<void> {
  const end = performance.now() + LONGEST_REST_MS;
  // The first turn may only be the end of the present one.
  await setImmediate();
  for (let start = performance.now(); start < end; start = performance.now()) {
    await setImmediate();
    if (performance.now() - start < IDLE_TURN_MS) return;
  }
}

/**
 * For each step of a long loop on SQLite, which answers without yielding. A turn of the event loop
 * starts only one call, so after each stretch of work the loop rests until the waiting calls are done.
 */
export async function givingWay<Result>(step: () => Promise<Result>): Promise<Result> {
  if (workedMs >= TURN_MS) {
    await rest();
    workedMs = 0;
  }
  const start = performance.now();
  return step().finally(() => (workedMs += performance.now() - start));
}
