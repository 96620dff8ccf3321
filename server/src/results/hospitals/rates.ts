import { accessShare, listMonths, ratioOf, sumDdd, WHOLE_YEAR } from '@amc-portal/amc-core';
import type { CoveredLine, Months, PeriodLine } from '@amc-portal/amc-core';
import type { HospitalFigures, HospitalRates } from '@amc-portal/shared-sdk/contract';
import type { Activity } from '../../consumption';

export interface HospitalYear {
  id: number;
  source: string;
  /** Nil reports included. */
  delivered: Months;
  /** The periods in which its lines come, whatever their substance. None can be split. */
  blocks: Months[];
  lines: PeriodLine[];
  leftOutLines: PeriodLine[];
  activity: Activity[];
}

type Amount = 'patient_days' | 'admissions';
type Spread = NonNullable<HospitalFigures['others']>['access_share'];

const FEWEST_OTHERS = 5;

const union = (all: readonly Months[]): Months => all.reduce((sum, months) => sum | months, 0);

function within<Item extends { months: Months }>(items: readonly Item[], months: Months): Item[] {
  return items.filter((item) => (item.months & ~months) === 0);
}

/** The most of these months that cuts through no block. */
function withoutCuts(months: Months, blocks: readonly Months[]): Months {
  const cut = blocks.find((block) => block & months && block & ~months);
  return cut ? withoutCuts(months & ~cut, blocks) : months;
}

/** Divides the sums over the months that have both a delivery and this amount. */
function rateOf(
  hospitals: readonly HospitalYear[],
  amount: Amount,
  wanted: Months,
): { rate: number | null; months: number[] } {
  let [ddd, divisor, used] = [0, 0, 0];
  for (const { activity, delivered, blocks, lines } of hospitals) {
    const known = activity.filter((one) => one[amount] !== null);
    const periods = known.map(({ months }) => months);
    const months = withoutCuts(wanted & delivered & union(periods), [...blocks, ...periods]);
    ddd += sumDdd(within(lines, months));
    for (const one of within(known, months)) divisor += one[amount] ?? 0;
    used |= months;
  }
  const rate = ratioOf(100 * ddd, divisor);
  return { rate, months: rate === null ? [] : listMonths(used) };
}

/** A hospital has no population, so its shares go by DDD. */
export function withoutPopulation(lines: readonly PeriodLine[]): CoveredLine[] {
  const denominator = {
    population: null,
    reportedMonths: WHOLE_YEAR,
    marketCoverage: 1,
    provinceShare: 1,
  };
  return lines.map((line) => ({ ...line, ...denominator }));
}

export function ratesOf(
  source: string | null,
  hospitals: readonly HospitalYear[],
  wanted: Months = WHOLE_YEAR,
): HospitalRates {
  const lines = hospitals.flatMap((one) => within(one.lines, wanted));
  const leftOut = hospitals.flatMap((one) => within(one.leftOutLines, wanted));
  const delivered = union(hospitals.map((one) => one.delivered)) & wanted;
  const days = rateOf(hospitals, 'patient_days', wanted);
  const admissions = rateOf(hospitals, 'admissions', wanted);
  return {
    source,
    ddd: delivered === 0 ? null : sumDdd(lines),
    per_100_patient_days: days.rate,
    per_100_admissions: admissions.rate,
    access_share: accessShare(withoutPopulation(lines)),
    months: listMonths(delivered),
    patient_day_months: days.months,
    admission_months: admissions.months,
    left_out: leftOut.reduce((sum, { rows }) => sum + rows, 0),
  };
}

/** The year's months in order. Those that a line spans are one period. */
export function periodsOf({ blocks }: HospitalYear): Months[] {
  let periods = listMonths(WHOLE_YEAR).map((month) => 1 << (month - 1));
  for (const block of blocks) {
    const joined = union(periods.filter((period) => period & block));
    periods = [...periods.filter((period) => !(period & block)), joined];
  }
  return periods.sort((a, b) => a - b);
}

/** Among a few, a median and a range would give each one's figure away. */
export function spreadOf(figures: readonly (number | null)[]): Spread {
  const sorted = figures.filter((figure) => figure !== null).sort((a, b) => a - b);
  if (sorted.length < FEWEST_OTHERS) return null;
  const middle = sorted.slice((sorted.length - 1) >> 1, (sorted.length >> 1) + 1);
  const median = middle.reduce((sum, figure) => sum + figure) / middle.length;
  return { median, min: Math.min(...sorted), max: Math.max(...sorted) };
}
