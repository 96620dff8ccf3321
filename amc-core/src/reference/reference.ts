import { amClassByPrefix } from '../codes/atc';
import { DEFAULT_SALT, type AmClass, type AwareGroup } from '../codes/codes';
import { groupBy } from '../collections/groupBy';
import { indexSuccessors } from './successors';
import type {
  CombinationLine,
  ConversionLine,
  DddChangeLine,
  DddLine,
  ReferenceTables,
} from './tables';
import { indexUnits, type Unit } from './units';

/** One edition of the reference tables, indexed. No lookup falls back to another route or salt. */
export interface Reference {
  /** Includes both spellings MU and MIU. */
  unitCodes: readonly string[];
  saltCodes: readonly string[];
  routeCodes: readonly string[];
  atcName(code: string): string | null;
  routeName(code: string): string | null;
  hasAtc(code: string): boolean;
  /** The code itself, or its successor if it is superseded and no longer in the index. */
  currentAtc(code: string): string;
  amClass(atc5: string): AmClass;
  awareGroup(atc5: string, route: string): AwareGroup;
  /** The group of all its routes, or null if they differ. */
  commonAwareGroup(atc5: string): AwareGroup | null;
  unit(code: string): Unit | null;
  ddd(atc5: string, route: string, salt: string | null): DddLine | null;
  combination(code: string): CombinationLine | null;
  hasCombinations(atc5: string): boolean;
  conversions(atc5: string, route: string, salt: string | null): ConversionLine[];
  /** The earliest change of a DDD after the given index year. */
  dddChangeAfter(atc5: string, route: string, indexYear: number): DddChangeLine | null;
}

const AWARE_BY_LETTER = { A: 'Access', W: 'Watch', R: 'Reserve' } as const;

export function createReference(tables: ReferenceTables): Reference {
  const atc = new Map(tables.atc.map((line) => [line.code, line]));
  const routeNames = new Map(tables.routes.map((line) => [line.code, line.name]));
  const combinations = new Map(tables.combinations.map((line) => [line.comb_code, line]));
  const combinedCodes = new Set(tables.combinations.map((line) => line.atc5));
  const units = indexUnits(tables.units);
  const successors = indexSuccessors(tables.atc_changes, (code) => atc.has(code));
  const ddds = byAtc5(tables.ddd);
  const aware = byAtc5(tables.aware);
  const conversions = byAtc5(tables.conversions);
  const dddChanges = byAtc5([...tables.ddd_changes].sort((a, b) => a.year - b.year));

  // Route matters: fosfomycin is Watch by mouth, Reserve by injection.
  function awareGroup(atc5: string, route: string | null): AwareGroup {
    const lines = aware.get(atc5);
    const line = lines?.find(({ roa }) => roa === route) ?? lines?.find(({ roa }) => !roa);
    return line ? AWARE_BY_LETTER[line.awr] : 'Unclassified';
  }

  return {
    unitCodes: [...units.keys()],
    saltCodes: tables.salts.map((line) => line.code),
    routeCodes: [...routeNames.keys()],
    atcName: (code) => atc.get(code)?.name ?? null,
    routeName: (code) => routeNames.get(code) ?? null,
    hasAtc: (code) => atc.has(code),
    currentAtc: (code) => successors.get(code) ?? code,
    amClass: (atc5) => atc.get(atc5)?.am_class ?? amClassByPrefix(atc5),
    awareGroup,
    commonAwareGroup: (atc5) => {
      const lines = [...(aware.get(atc5) ?? []), ...(ddds.get(atc5) ?? [])];
      const [first = 'Unclassified', ...others] = lines.map(({ roa }) => awareGroup(atc5, roa));
      return others.every((group) => group === first) ? first : null;
    },
    unit: (code) => units.get(code) ?? null,
    ddd: (atc5, route, salt) => ddds.get(atc5)?.find((line) => isFor(line, route, salt)) ?? null,
    combination: (code) => combinations.get(code) ?? null,
    hasCombinations: (atc5) => combinedCodes.has(atc5),
    conversions: (atc5, route, salt) =>
      conversions.get(atc5)?.filter((line) => isFor(line, route, salt)) ?? [],
    dddChangeAfter: (atc5, route, indexYear) =>
      dddChanges.get(atc5)?.find((line) => line.roa === route && line.year > indexYear) ?? null,
  };
}

function byAtc5<Line extends { atc5: string }>(lines: readonly Line[]): Map<string, Line[]> {
  return groupBy(lines, (line) => line.atc5);
}

function isFor(line: DddLine | ConversionLine, route: string, salt: string | null): boolean {
  return line.roa === route && (line.salt || DEFAULT_SALT) === (salt || DEFAULT_SALT);
}
