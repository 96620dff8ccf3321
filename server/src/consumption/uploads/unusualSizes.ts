import { createFinding, daysIn, groupBy, periodText, sumDdd } from '@amc-portal/amc-core';
import type { Delivery, Finding } from '@amc-portal/amc-core';
import type { DeliverySize } from '../ledger/periodLines';

type Size = Omit<DeliverySize, 'deliveryId'>;

/** Seasons move a month's use by less than this. */
const FACTOR = 2;
/** Three months. Fewer show no usual size. */
const FEWEST_DAYS = 89;

const placeOf = ({ sector, level, provinceId, amClass }: Size): string =>
  [sector, level, provinceId, amClass].join();

function median(values: number[]): number {
  const sorted = [...values].sort((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2;
}

interface Period extends Pick<Size, 'source' | 'year' | 'months'> {
  ddd: Map<string, number>;
}

/** A period that overlaps another of its source holds only a part of its sales, and is left out. */
function periodsOf(lines: readonly Size[]): Period[] {
  return [...groupBy(lines, ({ source, year }) => `${year} ${source}`).values()].flatMap((own) => {
    const byMonths = groupBy(own, ({ months }) => months);
    return [...byMonths].flatMap(([months, group]) => {
      const [first] = group;
      if (!first || [...byMonths.keys()].some((other) => other !== months && other & months))
        return [];
      const ddd = new Map(
        [...groupBy(group, placeOf)].map(([place, some]) => [place, sumDdd(some)]),
      );
      return { source: first.source, year: first.year, months, ddd };
    });
  });
}

/**
 * Compares each period of a file with its source's stored ones, in the strata, provinces and classes
 * that both have. `reported` are the deliveries to which the file adds late lines.
 */
export function findUnusualSizes(
  file: readonly Size[],
  stored: readonly Size[],
  reported: readonly Delivery[],
): Finding[] {
  const history = groupBy(periodsOf(stored), ({ source }) => source);
  return periodsOf(file).flatMap((period) => {
    const { source, year, months } = period;
    const meets = (one: Period | Delivery): boolean =>
      one.source === source && one.year === year && (one.months & months) !== 0;
    const own = history.get(source) ?? [];
    const places = [...period.ddd.keys()].filter((place) => own.some(({ ddd }) => ddd.has(place)));
    const isAddition = own.some((one) => meets(one) && places.some((place) => one.ddd.has(place)));
    if (isAddition || reported.some(meets)) return [];

    const others = own.filter(({ ddd }) => places.every((place) => ddd.has(place)));
    if (others.reduce((sum, one) => sum + daysIn(one.months), 0) < FEWEST_DAYS) return [];
    const perDay = (one: Period): number =>
      places.reduce((sum, place) => sum + (one.ddd.get(place) ?? 0), 0) / daysIn(one.months);
    const [size, usual] = [perDay(period), median(others.map(perDay))];
    if (usual <= 0 || (size <= usual * FACTOR && size >= usual / FACTOR)) return [];
    const round = (value: number): number => Math.round(value * 10) / 10;
    return createFinding(
      'unusual_size',
      {},
      {
        source: source || '-',
        period: periodText(year, months),
        size: round(size),
        usual: round(usual),
      },
    );
  });
}
