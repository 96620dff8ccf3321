import { groupBy, levelsHeld } from '@amc-portal/amc-core';
import type { Delivery, Extract, SaleRow } from '@amc-portal/amc-core';
import { mergeDeliveries, monthsOfList, parseBasis } from './carriedBasis';

const placeOf = (one: Omit<Delivery, 'year' | 'months'>): string =>
  `${one.sector}|${one.level}|${one.provinceId}|${one.source}`;

function holdsAll(deliveries: readonly Delivery[], rows: readonly SaleRow[]): boolean {
  const stated = new Map(
    deliveries.filter(({ isNil }) => !isNil).map((one) => [placeOf(one), one]),
  );
  return rows.every(({ source, sector, provinceId, levels, months }) =>
    levels.every(
      (level) =>
        !(months & ~(stated.get(placeOf({ source, sector, level, provinceId }))?.months ?? 0)),
    ),
  );
}

/**
 * The months that an extract states, nil ones included. A year whose lines no longer fit them has
 * none here, and states its months as any file does.
 */
export function extractedDeliveries(
  extract: Extract,
  rows: readonly SaleRow[],
  nameOf: (written: string) => string,
): Delivery[] {
  return [...groupBy(rows, ({ year }) => year)].flatMap(([year, own]) => {
    if (own[0]?.kind === 'substance') {
      return mergeDeliveries(
        own.flatMap((row) => {
          const { source, sector, provinceId, months } = row;
          return levelsHeld(row).map((level) => ({
            source,
            year,
            sector,
            level,
            provinceId,
            months,
          }));
        }),
      );
    }
    const basis = parseBasis(extract.years.get(year)?.basis ?? []);
    if (basis?.lines !== own.length) return [];
    const deliveries = mergeDeliveries(
      basis.deliveries.map(({ source, sector, level, province, months, is_nil }) => ({
        source: nameOf(source),
        year,
        sector,
        level,
        provinceId: province === null ? null : extract.provinceIdOf(province),
        months: monthsOfList(months),
        isNil: is_nil,
      })),
    );
    return holdsAll(deliveries, own) ? deliveries : [];
  });
}
