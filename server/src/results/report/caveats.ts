import { groupBy } from '@amc-portal/amc-core';
import type { YearTotal } from './readFacts';
import { MONTHS_PER_YEAR } from './wording';
import type { Wording } from './wording';

/** Two sectors at two levels. */
export const ALL_PARTS = 4;

type SystemPart = `${'PUB' | 'PRI'}/${'C' | 'H'}`;

/** The sentences whose condition holds. */
export function said(...sentences: (string | false | null | undefined)[]): string[] {
  return sentences.filter((one): one is string => Boolean(one));
}

/** How a figure falls short of a whole year, by the name of the sentence that says so. */
function shortfallOf(total: YearTotal): 'months' | 'sources' | 'undivided' | 'elsewhere' | null {
  if (total.ddd === null) return null;
  if (total.months.length < MONTHS_PER_YEAR) return 'months';
  if (total.estimated_share) return 'sources';
  if (!total.is_part_year) return null;
  return total.is_outdated ? 'undivided' : 'elsewhere';
}

/** "January to March" or "25.2% estimated". A whole year has none. */
export function periodOf(w: Wording, total: YearTotal): string | undefined {
  const shortfall = shortfallOf(total);
  if (shortfall === null || shortfall === 'elsewhere') return undefined;
  if (shortfall === 'months') return w.months(total.months);
  return shortfall === 'sources' && total.did !== null
    ? w.say('period_estimated', { share: w.missingShare(total.estimated_share) })
    : w.say('period_incomplete');
}

/** "2023" or "January to March 2023". */
export function monthsOf(w: Wording, { months, year, ddd }: YearTotal): string {
  return ddd === null || months.length === 0 ? String(year) : w.months(months, year);
}

/** The same, or "2023 (25.2% estimated)". */
export function yearOf(w: Wording, total: YearTotal): string {
  const detail = shortfallOf(total) !== 'months' && periodOf(w, total);
  return detail ? w.say('nameWith', { name: total.year, detail }) : monthsOf(w, total);
}

export function extentOf(w: Wording, total: YearTotal): string {
  return w.say(total.coverage.length === ALL_PARTS ? 'extent_all' : 'extent_some', {
    period: monthsOf(w, total),
    parts: w.list(total.coverage.map((part) => w.say(`part_${part as SystemPart}`))),
  });
}

export function monthCaveats(w: Wording, total: YearTotal): string[] {
  const shortfall = shortfallOf(total);
  return said(
    shortfall && w.say(`year_${shortfall}`),
    total.did !== null &&
      Boolean(total.estimated_share) &&
      w.say('year_estimated', { share: w.missingShare(total.estimated_share) }),
  );
}

export function skippedCaveat(w: Wording, total: YearTotal): string | false {
  const params = { lines: total.skipped_lines, share: w.missingShare(total.skipped_share) };
  return total.skipped_lines > 0 && w.say('year_skipped', params);
}

/** What a reader must know before quoting the report's own year. */
export function yearCaveats(w: Wording, total: YearTotal): string[] {
  return said(
    total.is_population_missing && w.say('population', { year: total.year }),
    monthCaveats(w, total).join(' '),
    total.market_coverage < 1 && w.say('year_market', { share: w.share(total.market_coverage) }),
    total.province_share < 1 && w.say('year_provinces', { share: w.share(total.province_share) }),
    skippedCaveat(w, total),
    total.is_aware_unknown && w.say('year_awareUnknown'),
    total.is_outdated && w.say('year_outdated'),
    total.is_older_edition && w.say('year_olderEdition'),
  );
}

// A text is the detail that follows the year.
const LISTED = {
  example: (total) => total.has_example_data,
  provisional: (total) => total.status !== 'approved',
  population: (total) => total.is_population_missing,
  partYear: (total, w) => shortfallOf(total) !== 'undivided' && periodOf(w, total),
  undivided: (total) => shortfallOf(total) === 'undivided',
  market: (total, w) => total.market_coverage < 1 && w.share(total.market_coverage),
  provinces: (total, w) => total.province_share < 1 && w.share(total.province_share),
  skipped: (total, w) => total.skipped_lines > 0 && w.missingShare(total.skipped_share),
  awareUnknown: (total) => total.is_aware_unknown,
  outdated: (total) => total.is_outdated,
  leftOut: (total, w) => total.left_out > 0 && w.ddd(total.left_out),
} satisfies Record<string, (total: YearTotal, w: Wording) => boolean | string | undefined>;
type CaveatKind = keyof typeof LISTED;

/** One sentence for each kind of caveat, naming the years that it concerns. */
export function listedCaveats(
  w: Wording,
  totals: YearTotal[],
  except: CaveatKind[] = [],
): string[] {
  const kinds = (Object.keys(LISTED) as CaveatKind[]).filter((kind) => !except.includes(kind));
  return kinds.flatMap((kind) => {
    const byDetail = groupBy(totals, (total) => total.ddd !== null && LISTED[kind](total, w));
    const names = [...byDetail].flatMap(([detail, alike]) => {
      if (!detail) return [];
      return alike.map(({ year }) =>
        detail === true ? String(year) : w.say('nameWith', { name: year, detail }),
      );
    });
    return names.length > 0 ? w.say(`listed_${kind}`, { names: w.list(names) }) : [];
  });
}
