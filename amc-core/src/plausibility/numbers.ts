export function sumOf<Value>(values: readonly Value[], count: (value: Value) => number): number {
  return values.reduce((sum, value) => sum + count(value), 0);
}

/** The lower of the middle two, so that it is a value that occurs. NaN for no values. */
export function medianOf(values: readonly number[]): number {
  return Float64Array.from(values).sort()[(values.length - 1) >> 1] ?? NaN;
}

/** How many times the larger of two positive numbers holds the smaller. */
export function timesApart(a: number, b: number): number {
  return a > b ? a / b : b / a;
}

/** 1 once a fraction is among them. */
export function commonDivisorOf(a: number, b: number): number {
  if (a === 1 || !Number.isInteger(b)) return 1;
  return b === 0 ? Math.abs(a) : commonDivisorOf(b, a % b);
}

export function forDisplay(value: number): number {
  return Number(value.toPrecision(3));
}
