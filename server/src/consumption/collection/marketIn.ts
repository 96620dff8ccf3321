import { createTerms, findMarketShare, strataOverlap, sumDdd, tierOf } from '@amc-portal/amc-core';
import type { PeriodLine, TermsOf, YearBasis } from '@amc-portal/amc-core';
import type { Board } from '@amc-portal/shared-sdk/contract';
import type { Queries } from '../../platform';
import { readBasis, readLiveBasis } from '../ledger/basis';
import { readSourceLines } from '../ledger/periodLines';
import { findSubmission } from '../ledger/submissions';
import type { BoardRow, CountryYear } from './readRows';

const MARKETS = (['PUB', 'PRI'] as const).flatMap((sector) =>
  (['C', 'H'] as const).map((level) => ({ sector, level })),
);

interface Year {
  basis: YearBasis;
  lines: PeriodLine[];
  termsOf: TermsOf;
}

async function readYear(db: Queries, { country, year }: CountryYear): Promise<Year> {
  const submission = await findSubmission(db, country, year);
  const basis = submission
    ? await readBasis(db, submission)
    : await readLiveBasis(db, { country, year });
  const lines = submission ? await readSourceLines(db, submission) : [];
  return { basis, lines, termsOf: createTerms(basis, lines) };
}

const linesOf = ({ lines }: Year, { source }: BoardRow): PeriodLine[] =>
  lines.filter((line) => line.source === source.name);
const counts = ({ termsOf }: Year, line: PeriodLine): boolean =>
  termsOf(line).counting === 'counted';

/** A source without sales this year is judged by last year's, and one without any by its tier. */
function countedRows(rows: readonly BoardRow[], current: Year, last: Year): BoardRow[] {
  const verdicts = rows.map((row) => {
    const [own, earlier] = [linesOf(current, row), linesOf(last, row)];
    if (own.length) return own.some((line) => counts(current, line));
    return earlier.length
      ? earlier.some((line) => counts(last, line) && counts(current, line))
      : undefined;
  });
  const tiers = rows.flatMap(({ source }, index) => (verdicts[index] && tierOf(source)) || []);
  return rows.filter(({ source }, index) => {
    const tier = tierOf(source);
    const isApart = source.kind === 'hospital' && !source.counts_nationally;
    return verdicts[index] ?? (!isApart && (!tier || tiers.length === 0 || tiers.includes(tier)));
  });
}

function weightedMean(items: readonly { value: number; weight: number }[]): number {
  const total = items.reduce((sum, { weight }) => sum + weight, 0);
  return items.reduce((sum, { value, weight }) => sum + value * weight, 0) / total;
}

/** Shares hold within a sector and level. These weigh by last year's DDD, or else alike. */
function byShares(rows: readonly BoardRow[], current: Year, last: Year): number | null {
  const shares = rows.map((row) => {
    const own = linesOf(current, row);
    const sold = own.length ? own : linesOf(last, row);
    return MARKETS.map((market) => {
      const stratum = sold.length ? sold.find((line) => strataOverlap(line, market)) : market;
      return stratum ? findMarketShare(current.basis.marketShares, row.source.name, stratum) : null;
    });
  });
  if (shares.some((own) => own.every((share) => share === null))) return null;

  const earlier = last.lines.filter((line) => counts(last, line));
  const markets = MARKETS.flatMap((market, at) => {
    if (shares.every((own) => own[at] === null)) return [];
    const value = rows.reduce(
      (sum, row, index) => sum + (shares[index]?.[at] ?? 0) * (row.partIn ?? 0),
      0,
    );
    const weight = earlier
      .filter((line) => strataOverlap(line, market))
      .reduce(
        (sum, line) => sum + line.ddd / MARKETS.filter((one) => strataOverlap(line, one)).length,
        0,
      );
    return { value: Math.min(value, 1), weight };
  });
  const areKnown = markets.every(({ weight }) => weight > 0);
  return weightedMean(areKnown ? markets : markets.map(({ value }) => ({ value, weight: 1 })));
}

export async function readMarketIn(
  db: Queries,
  { country, year }: CountryYear,
  all: readonly BoardRow[],
): Promise<Board['market']> {
  const current = await readYear(db, { country, year });
  const last = await readYear(db, { country, year: year - 1 });
  const rows = countedRows(all, current, last).filter(({ partIn }) => partIn !== null);
  if (rows.length === 0) return null;

  const share = byShares(rows, current, last);
  if (share !== null) return { share, basis: 'market_shares' };
  const sized = rows.map((row) => ({ value: row.partIn ?? 0, weight: sumDdd(linesOf(last, row)) }));
  // A new source would weigh nothing, and the market would look whole without it.
  return sized.every(({ weight }) => weight > 0)
    ? { share: weightedMean(sized), basis: 'last_year' }
    : { share: weightedMean(sized.map(({ value }) => ({ value, weight: 1 }))), basis: 'sources' };
}
