export const SECTORS = ['PUB', 'PRI', 'GLO'] as const;
export type Sector = (typeof SECTORS)[number];

export const LEVELS = ['T', 'C', 'H'] as const;
export type Level = (typeof LEVELS)[number];

/** `values[level]` for work on every row: V8 looks up a key that varies several times slower. */
export function valueAt<Values extends Partial<Record<Level, unknown>>>(
  values: Values,
  level: Level,
): Values[Level] {
  if (level === 'T') return values.T;
  return level === 'C' ? values.C : values.H;
}

export const ROUTES = ['O', 'P', 'R', 'IP', 'IS'] as const;
export type Route = (typeof ROUTES)[number];

/** Inhaled, as powder or solution. Only reported DDD may have this route, or none. */
export const INHALED = 'I';

export function isRouteOpen(route: string): boolean {
  return route === '' || route === INHALED;
}

/** The eight ATC prefixes that GLASS covers. Availability and denominators go by these. */
export const ATC_CLASSES = ['A07AA', 'D01BA', 'J01', 'J02', 'J04', 'J05', 'P01AB', 'P01B'] as const;
export type AtcClass = (typeof ATC_CLASSES)[number];

export const AM_CLASSES = ['ATB', 'ATF', 'ATV', 'ATT', 'ATM', 'NC'] as const;
export type AmClass = (typeof AM_CLASSES)[number];

export const AWARE_GROUPS = ['Access', 'Watch', 'Reserve', 'Unclassified'] as const;
export type AwareGroup = (typeof AWARE_GROUPS)[number];

export const FIRST_YEAR = 1971;

export function atcClassOf(atcCode: string): AtcClass | null {
  return ATC_CLASSES.find((prefix) => atcCode.startsWith(prefix)) ?? null;
}

/** WHO's placeholders for a product without an ATC code or a combination code. */
export const NO_ATC_CODE = 'Z99ZZ99';
export const NO_COMBINATION_CODE = 'Z99ZZ99_99';

export const DEFAULT_SALT = 'XXXX';
