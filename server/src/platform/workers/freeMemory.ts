import { getHeapStatistics, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { MIB } from '@amc-portal/shared-sdk/contract';

/** Up to this, a collection would cost the next job more than the memory is worth. */
const IDLE_BYTES = 128 * MIB;

/** By itself, V8 lets such a heap grow to four times what is in use. */
const HEAP_GROWTH_PERCENT = 15;
/** Below this, so slow a growth would have an ordinary file collected over and over. */
const UNCOLLECTED_MEGABYTES = 96;

let collect: (() => void) | undefined;

export function collectGarbage(): void {
  if (!collect) {
    setFlagsFromString('--expose-gc');
    collect = runInNewContext('gc') as () => void;
  }
  collect();
}

/** An idle thread never collects by itself, so it would keep all that its last job took. */
export function freeMemory(): void {
  const { used_heap_size, external_memory } = getHeapStatistics();
  if (used_heap_size + external_memory > IDLE_BYTES) collectGarbage();
}

/** For the whole process, so it is the server's to call, before it starts a thread. */
export function limitHeapGrowth(): void {
  setFlagsFromString(`--heap-growing-percent=${HEAP_GROWTH_PERCENT}`);
  setFlagsFromString(`--initial-old-space-size=${UNCOLLECTED_MEGABYTES}`);
}
