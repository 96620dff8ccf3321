import { createProductSet } from '../checks/sameProduct';
import { strataOverlap, type Stratum } from '../checks/strata';
import { atcClassOf, type AtcClass, type Level } from '../codes/codes';
import { groupBy } from '../collections/groupBy';
import type { Months } from '../rows/months';
import { levelsHeld, type Placement, type SkippedSale, type SaleRow } from '../rows/row';
import type { Delivery } from './basis';

export interface Replaced {
  /** The file's months for a stored stratum. */
  monthsAt(place: Placement & Stratum): Months;
  /** The levels that a stored row loses: a file of hospital sales leaves its community figure. */
  levelsOf(row: SaleRow): Level[];
  takesSkipped(sale: SkippedSale): boolean;
}

/** A newer version replaces its own source's rows, in its months, strata, provinces and ATC classes. */
export function findReplaced(rows: readonly SaleRow[], deliveries: readonly Delivery[]): Replaced {
  const counting = rows.filter(({ levels }) => levels.length > 0);
  const sources = new Map(
    Array.from(
      groupBy(counting, ({ source }) => source),
      ([source, own]) => {
        const classes = new Set<AtcClass | null>();
        const strata = new Set<string>();
        for (const row of own) {
          classes.add(atcClassOf(row.atc5));
          for (const level of row.levels) strata.add(row.sector + level);
        }
        // A column of zeros may only mean that the file knows nothing of that stratum.
        const reach = deliveries.filter(
          (one) => one.source === source && strata.has(one.sector + one.level),
        );
        const isNational = reach.every(({ provinceId }) => provinceId === null);
        // Few stored rows are of a class that the file lacks, so the set is seldom needed.
        let products: ((row: SaleRow) => boolean) | undefined;
        const hasProduct = (row: SaleRow): boolean => (products ??= createProductSet(own))(row);
        return [source, { classes, reach, isNational, hasProduct }];
      },
    ),
  );

  function monthsAt(place: Omit<Placement, 'months'> & Stratum): Months {
    const { reach = [], isNational } = sources.get(place.source) ?? {};
    return reach
      .filter((one) => one.year === place.year && strataOverlap(one, place))
      .filter((one) => isNational || one.provinceId === place.provinceId)
      .reduce((all, { months }) => all | months, 0);
  }

  return {
    monthsAt,
    levelsOf(row) {
      const { source, year, sector, provinceId } = row;
      const file = sources.get(source);
      const atcClass = atcClassOf(row.atc5);
      // A product whose code is corrected changes its class, and is still the same product.
      if (!file || !(atcClass === null || file.classes.has(atcClass) || file.hasProduct(row)))
        return [];
      return levelsHeld(row).filter(
        (level) => monthsAt({ source, year, sector, level, provinceId }) & row.months,
      );
    },
    // Nobody knows the class of a skipped label, so it goes with the main one.
    takesSkipped: (sale) =>
      sources.get(sale.source)?.classes.has('J01') === true && (monthsAt(sale) & sale.months) !== 0,
  };
}
