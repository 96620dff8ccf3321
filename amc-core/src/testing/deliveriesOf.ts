import type { SaleRow } from '../rows/row';
import type { Delivery } from '../sources/basis';

/** Each source has reported the months in which it has rows. */
export function deliveriesOf(rows: readonly SaleRow[]): Delivery[] {
  return rows.flatMap(({ source, year, months, sector, provinceId, levels }) =>
    levels.map((level) => ({ source, year, months, sector, provinceId, level })),
  );
}
