/** One figure beside its target. */
export interface BenchLine {
  measure: string;
  target: string;
  figure: string;
  /** Null where the measure was skipped. */
  isMet: boolean | null;
}

/** The milliseconds that the work takes. */
export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** By nearest rank, so that the result is a value that was measured. */
export function percentile(values: readonly number[], percent: number): number {
  const value = values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1];
  if (value === undefined) throw new Error('Nothing was measured');
  return value;
}

export function median(values: readonly number[]): number {
  return percentile(values, 50);
}

export function duration(milliseconds: number): string {
  if (milliseconds >= 1000) return `${(milliseconds / 1000).toFixed(2)} s`;
  return `${milliseconds.toFixed(milliseconds < 100 ? 1 : 0)} ms`;
}

export function ratioLine(measure: string, most: number, time: number, base: number): BenchLine {
  return {
    measure,
    target: `at most ${most} times`,
    figure: `${(time / base).toFixed(2)} times (${duration(time)} against ${duration(base)})`,
    isMet: time <= most * base,
  };
}

/** Runs two timings by turns, so that a slow spell hits both, and gives the median of each. */
export async function alternate(
  rounds: number,
  first: () => Promise<number>,
  second: () => Promise<number>,
): Promise<[number, number]> {
  const [firsts, seconds]: [number[], number[]] = [[], []];
  for (let round = 0; round < rounds; round += 1) {
    firsts.push(await first());
    seconds.push(await second());
  }
  return [median(firsts), median(seconds)];
}

/** A fast wrong answer is a failure. */
export function assertFigure(name: string, found: unknown, expected: number): void {
  if (typeof found === 'number' && Math.abs(found - expected) <= 1e-9 * expected) return;
  throw new Error(`${name} is ${String(found)}, and should be ${expected}`);
}
