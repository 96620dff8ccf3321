import type { AtcChangeLine } from './tables';

/** Maps each superseded code that the index lacks to the last code of its chain of successors. */
export function indexSuccessors(
  changes: readonly AtcChangeLine[],
  isInIndex: (code: string) => boolean,
): Map<string, string> {
  const steps = new Map<string, string>();
  for (const line of [...changes].sort((a, b) => a.year - b.year)) {
    if (line.change === 'SUPERSEDED' && line.new_atc && !isInIndex(line.old_atc)) {
      steps.set(line.old_atc, line.new_atc);
    }
  }

  const successors = new Map<string, string>();
  for (const oldCode of steps.keys()) {
    const end = endOfChain(steps, oldCode);
    if (end !== null) successors.set(oldCode, end);
  }
  return successors;
}

/** Null where the chain runs in a circle. */
function endOfChain(steps: ReadonlyMap<string, string>, start: string): string | null {
  const visited = new Set<string>();
  let code = start;
  while (!visited.has(code)) {
    visited.add(code);
    const next = steps.get(code);
    if (next === undefined) return code;
    code = next;
  }
  return null;
}
