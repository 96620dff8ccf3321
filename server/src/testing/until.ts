import { setTimeout as sleep } from 'node:timers/promises';

/** Asks until the answer is truthy. Only the test's own timeout ends a wait in vain. */
export async function until<Found>(ask: () => Found | Promise<Found>) {
  for (;;) {
    const found = await ask();
    if (found) return found;
    await sleep(10, undefined, { ref: false });
  }
}
