import {
  coverLines,
  createTerms,
  isInScope,
  listMonths,
  tierOf,
  TIERS,
  totalOf,
} from '@amc-portal/amc-core';
import type { PeriodLine, TermsOf, YearBasis } from '@amc-portal/amc-core';
import type { YearSources } from '@amc-portal/shared-sdk/contract';
import type { Queries } from '../../platform';
import { readProvinces } from '../../reference';
import { readBasis, readLiveBasis } from '../ledger/basis';
import { readDeliveryRecords } from '../ledger/deliveries';
import { monthsOfFigure } from '../ledger/headline';
import { readSourceLines } from '../ledger/periodLines';
import { reportsOf } from '../ledger/reports';
import { levelsIn } from '../ledger/rowColumns';
import { readSources } from '../ledger/sources';
import { findSubmission, isLocked } from '../ledger/submissions';

function tiersOf(
  basis: YearBasis,
  lines: readonly PeriodLine[],
  termsOf: TermsOf,
): YearSources['tiers'] {
  return TIERS.flatMap((tier) => {
    const names = new Set(
      basis.sources.filter((source) => tierOf(source) === tier).map(({ name }) => name),
    );
    const own = lines.filter(
      (line) =>
        names.has(line.source) &&
        isInScope(line, 'antibacterials') &&
        termsOf(line).counting !== 'hospital',
    );
    if (own.length === 0) return [];
    const alone = coverLines(own, {
      ...basis,
      deliveries: basis.deliveries.filter(({ source }) => names.has(source)),
    });
    const { ddd, did } = totalOf(alone);
    const counted = own.filter((line) => termsOf(line).counting === 'counted').length;
    const counts = counted === 0 ? 'none' : counted === own.length ? 'all' : 'part';
    return { tier, ddd, did, months: monthsOfFigure(alone).months, counts };
  });
}

export async function readYearSources(
  db: Queries,
  { country, year }: { country: string; year: number },
): Promise<YearSources> {
  const submission = await findSubmission(db, country, year);
  const basis = submission
    ? await readBasis(db, submission)
    : await readLiveBasis(db, { country, year });
  const lines = submission ? await readSourceLines(db, submission) : [];
  const records = submission ? await readDeliveryRecords(db, submission.id) : [];
  const termsOf = createTerms(basis, lines);
  const [sources, provinces] = [await readSources(db, country), await readProvinces(db, country)];

  return {
    is_locked: isLocked(submission),
    reports: reportsOf({ basis, lines, termsOf }, { sources, provinces }),
    tiers: tiersOf(basis, lines, termsOf),
    chosen_tiers: [...basis.tierChoices],
    market_shares: basis.marketShares.map(({ share, ...rest }) => ({
      ...rest,
      source_id: sources.find(({ name }) => name === rest.source)?.id ?? 0,
      market_share: share,
    })),
    nil_reports: records
      .filter(({ is_nil }) => is_nil === 1)
      .map((record) => ({
        ...record,
        levels: levelsIn(record.levels),
        province: provinces.find(({ id }) => id === record.province_id)?.name ?? null,
        months: listMonths(record.total_months | record.community_months | record.hospital_months),
      }))
      .filter(({ months }) => months.length > 0),
  };
}
