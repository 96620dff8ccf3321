import { awareGroupOf, isInScope } from '@amc-portal/amc-core';
import type { Stratum, SummaryLine } from '@amc-portal/amc-core';
import type { LineFilters } from '@amc-portal/shared-sdk/contract';

/** Stands for a missing route, since a filter cannot hold empty text. */
export const NO_ROUTE = '-';

export function routeCodeOf({ route }: SummaryLine): string {
  return route || NO_ROUTE;
}

export function isInStratum(line: Stratum, { sector, care_level }: LineFilters): boolean {
  return (!sector || line.sector === sector) && (!care_level || line.level === care_level);
}

/** Whether a line belongs to the figure that the filters describe. Charts and their trace share it. */
export function isPartOf(line: SummaryLine, filters: LineFilters): boolean {
  const { scope, atc, roa, aware } = filters;
  const isAmong = (codes: string[] | undefined, code: string | null): boolean =>
    !codes || codes.includes(code?.toUpperCase() ?? '');
  return (
    isInScope(line, scope) &&
    isInStratum(line, filters) &&
    (!atc || atc.some((prefix) => line.atc5.startsWith(prefix))) &&
    isAmong(roa, routeCodeOf(line)) &&
    isAmong(aware, awareGroupOf(line))
  );
}
