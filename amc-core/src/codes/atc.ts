import type { AmClass } from './codes';

const PREFIX_LENGTHS = [1, 3, 4, 5, 7];

/** The ancestor of a code at an ATC level from 1 to 5: level 3 of `J01CA04` is `J01C`. */
export function atcPrefix(code: string, level: number): string {
  const length = PREFIX_LENGTHS[level - 1];
  if (length === undefined) throw new RangeError(`An ATC level is 1 to 5, not ${level}`);
  return code.slice(0, length);
}

// The first match counts, so the three intestinal antifungals stand before their group.
const AM_CLASS_PREFIXES: readonly (readonly [string, AmClass])[] = [
  ['J01', 'ATB'],
  ['P01AB', 'ATB'],
  ['A07AA02', 'ATF'],
  ['A07AA03', 'ATF'],
  ['A07AA07', 'ATF'],
  ['A07AA', 'ATB'],
  ['J02', 'ATF'],
  ['D01BA', 'ATF'],
  ['J05', 'ATV'],
  ['J04A', 'ATT'],
  ['P01B', 'ATM'],
];

export function amClassByPrefix(atc5: string): AmClass {
  return AM_CLASS_PREFIXES.find(([prefix]) => atc5.startsWith(prefix))?.[1] ?? 'NC';
}

export function isGroupCode(code: string): boolean {
  return code.length < 7;
}
