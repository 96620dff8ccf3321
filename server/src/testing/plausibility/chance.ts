export interface Chance {
  /** From 0 up to 1. */
  next(): number;
  pick<Value>(values: readonly Value[]): Value;
  /** A log-normal factor around 1. */
  spread(sigma: number): number;
}

/** Park and Miller's generator: the same seed gives the same draws. */
export function createChance(seed: number): Chance {
  const modulus = 2 ** 31 - 1;
  let state = ((seed + 1) * 1_000_003) % modulus;
  const next = (): number => (state = (state * 48_271) % modulus) / modulus;
  return {
    next,
    pick: <Value>(values: readonly Value[]) => values[Math.floor(next() * values.length)] as Value,
    spread: (sigma) =>
      Math.exp(sigma * Math.sqrt(-2 * Math.log(next())) * Math.cos(2 * Math.PI * next())),
  };
}
