import { freeMemory } from '../../platform';

/** With fewer, there is room enough, and a collection would only cost time. */
const MANY_ROWS = 250_000;

/** Frees what one step of a large file left behind, so that the next does not come on top of it. */
export function makeRoom({ rows }: { rows: readonly unknown[] }): void {
  if (rows.length >= MANY_ROWS) freeMemory();
}
