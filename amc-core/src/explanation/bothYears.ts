/** The two years of a comparison. The change runs from the first to the second. */
export const SIDES = ['from', 'to'] as const;
export type Side = (typeof SIDES)[number];
export type BothYears<Value> = Record<Side, Value>;

export function inBothYears<Value>(valueOf: (side: Side) => Value): BothYears<Value> {
  return { from: valueOf('from'), to: valueOf('to') };
}

export function otherSide(side: Side): Side {
  return side === 'from' ? 'to' : 'from';
}
