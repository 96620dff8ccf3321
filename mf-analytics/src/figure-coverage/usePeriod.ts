import { useFormat } from '@amc-portal/shared-sdk';
import type { Total } from '@amc-portal/shared-sdk/contract';
import { useTexts } from './texts';

export const MONTHS_PER_YEAR = 12;

/**
 * How a figure falls short of a whole year.
 * - `months`: no source has reported some months.
 * - `sources`: every month is reported, but not by every source.
 * - `undivided`: it was locked when missing months still counted among the 365 days.
 * - `elsewhere`: the year lacks months, but only outside this figure.
 */
export type Shortfall = 'months' | 'sources' | 'undivided' | 'elsewhere';

export function shortfallOf(total: Total): Shortfall | null {
  if (total.ddd === null) return null;
  if (total.months.length < MONTHS_PER_YEAR) return 'months';
  if (total.estimated_share) return 'sources';
  if (!total.is_part_year) return null;
  return total.is_outdated ? 'undivided' : 'elsewhere';
}

export interface PeriodTexts {
  /** "January to March" or "25.2% estimated". A whole year has none. */
  periodOf: (total: Total) => string | undefined;
  /** "2023", "January to March 2023" or "2023 (25.2% estimated)". */
  yearOf: (total: Total) => string;
}

export function usePeriod(): PeriodTexts {
  const t = useTexts();
  const format = useFormat();

  function periodOf(total: Total): string | undefined {
    switch (shortfallOf(total)) {
      case 'months':
        return format.months(total.months);
      case 'sources':
        return total.did === null
          ? t('period.incomplete')
          : t('period.estimated', { share: format.missingShare(total.estimated_share) });
      case 'undivided':
        return t('period.incomplete');
      default:
        return undefined;
    }
  }

  function yearOf(total: Total): string {
    if (shortfallOf(total) === 'months')
      return format.months(total.months, total.year ?? undefined);
    const detail = periodOf(total);
    return detail ? t('nameWith', { name: total.year, detail }) : String(total.year ?? '');
  }

  return { periodOf, yearOf };
}
