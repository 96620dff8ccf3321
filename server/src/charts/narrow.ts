import { isInScope } from '@amc-portal/amc-core';
import type { SummaryLine } from '@amc-portal/amc-core';
import type { LineFilters } from '@amc-portal/shared-sdk/contract';

/** Whether a line belongs to the figure that the filters describe. Charts and their trace share it. */
export function isPartOf(
  line: SummaryLine,
  { scope, sector, care_level, atc, roa, aware }: LineFilters,
): boolean {
  const isAmong = (codes: string[] | undefined, code: string | null): boolean =>
    !codes || codes.includes(code?.toUpperCase() ?? '');
  return (
    isInScope(line, scope) &&
    (!sector || line.sector === sector) &&
    (!care_level || line.level === care_level) &&
    (!atc || atc.some((prefix) => line.atc5.startsWith(prefix))) &&
    isAmong(roa, line.route) &&
    isAmong(aware, line.aware)
  );
}
