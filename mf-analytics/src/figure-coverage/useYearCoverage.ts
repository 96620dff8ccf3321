import { useFormat } from '@amc-portal/shared-sdk';
import type { Total } from '@amc-portal/shared-sdk/contract';
import type english from './locales/en.json';
import { useTexts } from './texts';
import { shortfallOf } from './usePeriod';

/** Two sectors at two levels. */
export const ALL_PARTS = 4;

export interface YearCoverage {
  /** The months, sectors and levels. */
  extent: string;
  caveats: string[];
  /** All that a download must say. It includes what the page shows in alerts and tiles. */
  standalone: string[];
}

export function usePartNames(): (total: Pick<Total, 'coverage'>) => string[] {
  const t = useTexts();
  return ({ coverage }) => coverage.map((part) => t(`parts.${part as keyof typeof english.parts}`));
}

export function useExtent(): (total: Total) => string {
  const t = useTexts();
  const format = useFormat();
  const partNames = usePartNames();
  return (total) =>
    t(total.coverage.length === ALL_PARTS ? 'extent.all' : 'extent.some', {
      period: format.months(total.months, total.year ?? undefined),
      parts: partNames(total),
    });
}

/** What one year's figures cover, and what a reader must know before quoting them. */
export function useYearCoverage(total: Total): YearCoverage {
  const t = useTexts();
  const format = useFormat();
  const extent = useExtent()(total);
  const shortfall = shortfallOf(total);
  const hasDid = total.did !== null;
  const say = (applies: unknown, key: keyof typeof english.year, share?: number | null): string[] =>
    applies
      ? [
          t(`year.${key}`, {
            share: format.missingShare(share),
            lines: total.skipped_lines,
            rows: total.left_out,
          }),
        ]
      : [];

  const months = [
    ...(shortfall ? say(true, shortfall) : []),
    ...say(hasDid && total.estimated_share, 'estimated', total.estimated_share),
  ];
  const caveats = [
    ...say(total.is_source_counted !== undefined, 'source'),
    ...say(total.is_source_counted === false, 'sourceApart'),
    ...(months.length > 0 ? [months.join(' ')] : []),
    ...say(total.market_coverage < 1, 'market', total.market_coverage),
    ...say(total.province_share < 1, 'provinces', total.province_share),
    ...say(total.skipped_lines > 0, 'skipped', total.skipped_share),
    ...say(total.is_aware_unknown, 'awareUnknown'),
    ...say(total.is_outdated, 'outdated'),
    ...say(total.is_older_edition, 'olderEdition'),
  ];
  const standalone = [
    ...say(total.has_example_data, 'example'),
    extent,
    ...caveats,
    ...say(total.is_population_missing, 'population'),
    ...say(total.left_out > 0, 'leftOut'),
  ];
  return { extent, caveats, standalone };
}
