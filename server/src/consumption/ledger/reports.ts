import {
  findMarketShare,
  groupBy,
  isInScope,
  listMonths,
  sumDdd,
  tierOf,
  WHOLE_YEAR,
} from '@amc-portal/amc-core';
import type { PeriodLine, TermsOf, YearBasis } from '@amc-portal/amc-core';
import type { Checklist, SourceReport } from '@amc-portal/shared-sdk/contract';
import type { StoredSource } from './sources';

/** What each source has delivered for each stratum and province, nil reports included. */
export function reportsOf(
  { basis, lines, termsOf }: { basis: YearBasis; lines: readonly PeriodLine[]; termsOf: TermsOf },
  names: { sources: readonly StoredSource[]; provinces: readonly { id: number; name: string }[] },
): SourceReport[] {
  const keyOf = ({ source, sector, level, provinceId }: YearBasis['deliveries'][number]): string =>
    [sector, level, provinceId, source].join();
  const sold = groupBy(lines, keyOf);
  const places = new Map(
    [...basis.deliveries.filter(({ months }) => months !== 0), ...lines].map((one) => [
      keyOf(one),
      one,
    ]),
  );

  return Array.from(places, ([key, place]): SourceReport => {
    const { source, year, sector, level, provinceId } = place;
    const own = sold.get(key) ?? [];
    const main = own.find(({ amClass }) => amClass === 'ATB') ?? own[0];
    const terms = termsOf(
      main ?? { source, year, sector, level, provinceId, atc5: 'J01', amClass: 'ATB' },
    );
    const known = basis.sources.find(({ name }) => name === source);
    return {
      source_id: names.sources.find(({ name }) => name === source)?.id ?? 0,
      source,
      kind: known?.kind ?? null,
      tier: tierOf(known),
      sector,
      level,
      province: names.provinces.find(({ id }) => id === provinceId)?.name ?? null,
      months: listMonths(terms.reportedMonths),
      market_share: findMarketShare(basis.marketShares, source, place),
      counting: terms.counting,
      ddd: sumDdd(own.filter((line) => isInScope(line, 'antibacterials'))),
    };
  }).sort(
    (a, b) =>
      a.source.localeCompare(b.source) ||
      `${a.sector}${a.level}${a.province}`.localeCompare(`${b.sector}${b.level}${b.province}`),
  );
}

/** The counted sources and strata that lack months, in any of their provinces. */
export function partYearsOf(
  lines: readonly PeriodLine[],
  termsOf: TermsOf,
): Checklist['part_years'] {
  const partial = lines.filter(
    (line) => termsOf(line).counting === 'counted' && termsOf(line).reportedMonths !== WHOLE_YEAR,
  );
  return [
    ...groupBy(partial, ({ source, sector, level }) => [sector, level, source].join()).values(),
  ].flatMap((group) => {
    const missing = group.reduce((all, line) => all | ~termsOf(line).reportedMonths, 0);
    return group.slice(0, 1).map(({ source, sector, level }) => ({
      source: source || null,
      sector,
      level,
      missing_months: listMonths(missing),
    }));
  });
}

/** The provinces whose populations the year's DID waits for. */
export function provincesWanted(
  lines: readonly PeriodLine[],
  termsOf: TermsOf,
  provinces: readonly { id: number; name: string }[],
): string[] {
  const counted = lines.filter((line) => !line.leftOut && termsOf(line).counting === 'counted');
  const ids = new Set(counted.flatMap((line) => termsOf(line).provincesWanted));
  return provinces.filter(({ id }) => ids.has(id)).map(({ name }) => name);
}
