import { setImmediate as breathe } from 'node:timers/promises';
import {
  extentOf,
  groupBy,
  isInScope,
  listMonths,
  monthsPartsText,
  sumDdd,
  totalOf,
} from '@amc-portal/amc-core';
import type { CoveredLine } from '@amc-portal/amc-core';
import { readBasis, readSummary } from '../../consumption';
import { reaches } from '../../platform';
import type { Actor, CsvCell, Services } from '../../platform';
import type { VisibleSubmission } from '../charts/visibleSubmissions';
import { assertUnchanged } from './extractedYears';

export const SUBSTANCE_HEADER = [
  ...['country', 'year', 'sector', 'level', 'atc5', 'substance', 'route', 'aware'],
  ...['packages', 'ddd', 'did', 'status', 'am_class', 'population', 'index_year'],
  ...['months_reported', 'estimated_share', 'ddd_by_months', 'national_population'],
  ...['dose', 'dose_unit', 'edition_id'],
];

type Group = [CoveredLine, ...CoveredLine[]];

/** The lines behind each line of the file. Sources and provinces add up to the national figure. */
export function groupBySubstance(lines: readonly CoveredLine[], scope: string): Group[] {
  const groups = new Map<string, Group>();
  for (const line of lines.filter((one) => isInScope(one, scope))) {
    const key = [line.atc5, line.route, line.sector, line.level].join(' ');
    groups.set(key, [line, ...(groups.get(key) ?? [])]);
  }
  return [...groups].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, group]) => group);
}

/** Where its sources reported different months, a line's DID does not follow from its DDD alone. */
function dddByMonths(group: Group, isOwnCountry: boolean): string | null {
  const parts = Array.from(
    groupBy(group, (line) => line.reportedMonths),
    ([months, own]) => ({ months, ddd: sumDdd(own) }),
  );
  if (parts.length === 1) return null;
  // A part may be one source's sales. An empty cell would upload with a wrong DID.
  return isOwnCountry ? monthsPartsText(parts.sort((a, b) => b.months - a.months)) : 'withheld';
}

export async function* substanceBatches(
  { database, referenceOf }: Services,
  submissions: readonly VisibleSubmission[],
  scope: string,
  actor: Actor,
): AsyncGenerator<CsvCell[][]> {
  for (const submission of submissions) {
    const { country, year, status, index_year, edition_id } = submission;
    const reference = await referenceOf(edition_id);
    const lines = await readSummary(database.read, submission);
    const { populations } = await readBasis(database.read, submission);
    const national = populations.find(
      (one) => !one.sector && !one.level && !one.atcClass && one.provinceId === null,
    );
    await assertUnchanged(database.read, submission);
    yield groupBySubstance(lines, scope).map((group) => {
      const [{ sector, level, atc5, route, aware, amClass, population, kind }] = group;
      const { packages, ddd, did } = totalOf(group);
      const { months, estimatedShare } = extentOf(group);
      const parts = dddByMonths(group, reaches(actor, country));
      const dose = reference.ddd(atc5, route, null);
      // A country that counts DDD itself need not report packages.
      const knownPackages = kind === 'substance' && packages === 0 ? null : packages;
      return [
        ...[country, year, sector, level, atc5, reference.atcName(atc5), route, aware],
        ...[knownPackages, ddd, did, status, amClass, population, index_year],
        ...[listMonths(months).join(' '), estimatedShare, parts, national?.population],
        ...[dose?.ddd, dose?.ddd_unit, edition_id],
      ];
    });
    await breathe();
  }
}
