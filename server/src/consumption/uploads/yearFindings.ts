import {
  checkPopulations,
  coverWith,
  createFinding,
  groupBy,
  isInScope,
  listMonths,
  periodText,
  sumDdd,
  roundedPercent,
} from '@amc-portal/amc-core';
import type { Finding, PeriodLine, SkippedSale, TermsOf } from '@amc-portal/amc-core';
import type { UploadTotal } from '@amc-portal/shared-sdk/contract';
import { countChanged } from '../ledger/LevelChanges';
import type { Removal } from '../ledger/OpenYear';
import { partYearsOf, provincesWanted } from '../ledger/reports';
import { skippedShareOf } from '../ledger/summary';

interface PlannedYear {
  year: number;
  file: { lines: readonly PeriodLine[]; skipped: readonly SkippedSale[] };
  removal: Removal;
  after: { termsOf: TermsOf };
}

export function removedPeriods({
  year,
  removal,
}: Pick<PlannedYear, 'year' | 'removal'>): UploadTotal['removed_periods'] {
  return [...groupBy(removal.changes, ({ months }) => months)]
    .sort(([a], [b]) => a - b)
    .map(([months, changes]) => ({
      period: periodText(year, months),
      months: listMonths(months),
      rows: countChanged(changes),
      ddd: sumDdd(
        removal.lines.filter((line) => line.months === months && isInScope(line, 'antibacterials')),
      ),
    }));
}

/** What an upload means for its year as a whole. */
export function findingsOfYear(
  plan: PlannedYear,
  provinces: readonly { id: number; name: string }[],
): Finding[] {
  const {
    year,
    file,
    after: { termsOf },
  } = plan;
  const wanted = provincesWanted(file.lines, termsOf, provinces);
  const apart = new Map(
    file.lines.map((line) => [
      line.source + termsOf(line).counting,
      { source: line.source || '-', counting: termsOf(line).counting },
    ]),
  );
  const { skipped_lines: lines, skipped_share } = skippedShareOf(file.skipped, file.lines, termsOf);
  return [
    removedPeriods(plan).map(({ period, rows, ddd }) =>
      createFinding('months_replaced', {}, { period, rows, ddd: Math.round(ddd) }),
    ),
    partYearsOf(file.lines, termsOf).map(({ source, missing_months, ...stratum }) => {
      const params = {
        ...stratum,
        year,
        months: missing_months.join(', '),
        ...(source && { source }),
      };
      return createFinding('part_year', {}, params, source ? 'source' : undefined);
    }),
    [...apart.values()].flatMap(({ source, counting }) =>
      counting === 'counted' ? [] : createFinding('not_counted', {}, { year, source }, counting),
    ),
    lines > 0
      ? [
          createFinding(
            'sales_skipped',
            {},
            { year, lines, percent: roundedPercent(skipped_share, [0, 0.05]) },
          ),
        ]
      : [],
    wanted.length > 0
      ? [
          createFinding(
            'population_missing',
            {},
            { year, provinces: wanted.join(', ') },
            'provinces',
          ),
        ]
      : checkPopulations(coverWith(file.lines, termsOf)),
  ].flat();
}
