import { setImmediate } from 'node:timers/promises';

const TURN_MS = 50;

/**
 * For a loop over many countries. SQLite answers without yielding, so other calls would wait for
 * all of them. Yielding after each would, on a busy server, put the loop behind every other call
 * hundreds of times.
 */
export function createPause(): () => Promise<void> {
  let turnStart = performance.now();
  return async () => {
    if (performance.now() - turnStart < TURN_MS) return;
    await setImmediate();
    turnStart = performance.now();
  };
}
