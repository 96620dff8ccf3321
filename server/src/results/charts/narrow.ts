import { atcClassOf, awareGroupOf, isInScope, isRouteOpen } from '@amc-portal/amc-core';
import type { CoveredLine, Stratum, SummaryLine } from '@amc-portal/amc-core';
import type { LineFilters } from '@amc-portal/shared-sdk/contract';

/** Stands for a missing route, since a filter cannot hold empty text. */
export const NO_ROUTE = '-';

export function routeCodeOf({ route }: SummaryLine): string {
  return route || NO_ROUTE;
}

export function isInStratum(line: Stratum, { sector, care_level }: LineFilters): boolean {
  return (!sector || line.sector === sector) && (!care_level || line.level === care_level);
}

function isAmong(codes: string[] | undefined, code: string | null): boolean {
  return !codes || codes.includes(code?.toUpperCase() ?? '');
}

/** Whether a line belongs to the figure that the filters describe. Charts and their trace share it. */
export function isPartOf(line: SummaryLine, filters: LineFilters): boolean {
  const { scope, atc, roa, aware } = filters;
  return (
    isInScope(line, scope) &&
    isInStratum(line, filters) &&
    (!atc || atc.some((prefix) => line.atc5.startsWith(prefix))) &&
    isAmong(roa, routeCodeOf(line)) &&
    isAmong(aware, awareGroupOf(line))
  );
}

/** Its code, such as a placeholder, does not tell what kind of medicine it is. */
function isUnplaced({ leftOut, amClass }: SummaryLine): boolean {
  return leftOut !== null && (amClass ?? 'NC') === 'NC';
}

/** Whether nothing that is known of a line, counted or left out, puts it outside the filters. */
function mayBePartOf(line: SummaryLine, filters: LineFilters): boolean {
  const { scope, atc, roa, aware } = filters;
  const mayBeUnder = (prefix: string): boolean =>
    line.atc5.startsWith(prefix) || prefix.startsWith(line.atc5);
  const isMedicineAsked =
    (!isAtcPrefix(scope) || mayBeUnder(scope.toUpperCase())) &&
    (!atc || atc.some(mayBeUnder)) &&
    (line.aware === 'Unknown' || isAmong(aware, line.aware));
  return (
    isInStratum(line, filters) &&
    (isRouteOpen(line.route) || isAmong(roa, line.route)) &&
    (isMedicineAsked || isUnplaced(line))
  );
}

export function isAtcPrefix(scope: string): boolean {
  return /^[a-z](\d|$)/i.test(scope);
}

/**
 * The lines among which a figure's left-out rows are counted. The scope of antibacterials keeps
 * every class, so that the year's count is that of its upload and its checklist.
 */
export function linesAround<Line extends SummaryLine>(
  lines: readonly Line[],
  filters: LineFilters,
): Line[] {
  const around = lines.filter((line) => mayBePartOf(line, filters));
  // A row counts under its first level only, but has one record at each.
  return filters.care_level ? around.map((line) => ({ ...line, rows: line.records })) : around;
}

/**
 * For filters that leave no line: the lines of the ATC classes asked about, with nothing sold, so
 * that the figure is 0 over their months and people. None where the classes are not reported, or
 * where use may hide in a row that is left out or lacks detail.
 */
export function nilLines(lines: readonly CoveredLine[], filters: LineFilters): CoveredLine[] {
  const { scope, atc, aware, sector, care_level } = filters;
  const classOf = (prefix: string): string => atcClassOf(prefix.toUpperCase()) ?? prefix;
  const classes = { scope: classOf(scope), atc: atc?.map(classOf), sector, care_level };
  const ofClasses = lines.filter(
    (line) => isPartOf({ ...line, leftOut: null }, classes) && (!aware || line.amClass === 'ATB'),
  );
  if (ofClasses.some((line) => !isUnplaced(line) && mayBePartOf(line, filters))) return [];
  return ofClasses.flatMap((line) => (line.leftOut ? [] : { ...line, ddd: 0, packages: 0 }));
}
