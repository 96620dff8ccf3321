import { groupBy } from '@amc-portal/amc-core';
import { useFormat } from '@amc-portal/shared-sdk';
import type { Total } from '@amc-portal/shared-sdk/contract';
import type english from './locales/en.json';
import { useTexts } from './texts';
import { shortfallOf, usePeriod } from './usePeriod';

const MOST_NAMED = 6;

export type CaveatKind = keyof typeof english.listed;

/** The caveats about sources and months, which every page of several figures gives. */
export const SOURCE_CAVEATS: CaveatKind[] = [
  'partYear',
  'undivided',
  'market',
  'provinces',
  'skipped',
  'awareUnknown',
  'outdated',
];
export const ALL_CAVEATS: CaveatKind[] = [
  'example',
  'provisional',
  'population',
  ...SOURCE_CAVEATS,
  'leftOut',
];

/** Cuts a long list short, and says by how much. */
export function useShortList(): (names: string[]) => string[] {
  const t = useTexts();
  return (names) =>
    names.length > MOST_NAMED + 1
      ? [...names.slice(0, MOST_NAMED), t('more', { number: names.length - MOST_NAMED })]
      : names;
}

/** One sentence for each kind of caveat, naming the figures that it concerns: by default their years. */
export function useListedCaveats(): <Figure extends Total>(
  figures: Figure[],
  kinds: CaveatKind[],
  namesOf?: (alike: Figure[]) => string[],
) => string[] {
  const t = useTexts();
  const format = useFormat();
  const shorten = useShortList();
  const { periodOf } = usePeriod();

  // A text is the detail that follows the name.
  const tests: Record<CaveatKind, (total: Total) => boolean | string | undefined> = {
    example: (total) => total.has_example_data,
    provisional: (total) => total.status !== 'approved',
    population: (total) => total.is_population_missing,
    partYear: (total) => shortfallOf(total) !== 'undivided' && periodOf(total),
    undivided: (total) => shortfallOf(total) === 'undivided',
    market: (total) => total.market_coverage < 1 && format.share(total.market_coverage),
    provinces: (total) => total.province_share < 1 && format.share(total.province_share),
    skipped: (total) => total.skipped_lines > 0 && format.missingShare(total.skipped_share),
    awareUnknown: (total) => total.is_aware_unknown,
    outdated: (total) => total.is_outdated,
    leftOut: (total) => total.left_out > 0 && format.number(total.left_out),
  };

  return (figures, kinds, namesOf = (alike): string[] => alike.map(({ year }) => String(year))) =>
    kinds.flatMap((kind) => {
      const byDetail = groupBy(figures, (figure) => figure.ddd !== null && tests[kind](figure));
      const names = [...byDetail].flatMap(([detail, alike]) =>
        detail
          ? namesOf(alike).map((name) => (detail === true ? name : t('nameWith', { name, detail })))
          : [],
      );
      return names.length > 0 ? t(`listed.${kind}`, { names: shorten(names) }) : [];
    });
}
