import type { Article, PackedRows } from '../blocks';
import { groupArticles } from '../blocks';
import { groupBy } from '../collections/groupBy';
import { productOf } from '../products/productVersions';
import { amountsOf, type SaleRow } from '../rows/row';

const hasQuantity = (row: SaleRow): boolean => row.kind === 'product' && row.quantity !== null;
const hasPackages = (row: SaleRow): boolean => Object.values(row.packages).some(Boolean);

/** As the server stores them. The ids count from 1. */
export function packRows(rows: readonly Article[]): PackedRows {
  const { groupOf, samples } = groupArticles(rows, ({ row }) =>
    JSON.stringify(
      row.kind === 'product'
        ? productOf(row)
        : [row.atc5, row.route, row.salt, row.combination, row.atcVersion],
    ),
  );
  const alike = groupBy(
    rows.map(({ row }, at) => ({ row, at })),
    ({ row }) =>
      [row.source, row.months, row.sector, row.provinceId, row.sheet, row.levels].join('|') +
      [hasQuantity(row), hasPackages(row)].join(),
  );
  const blocks = [...alike.values()].flatMap((own) =>
    own.slice(0, 1).map(({ row: first }) => ({
      ...first,
      hasQuantity: hasQuantity(first),
      hasPackages: hasPackages(first),
      ids: Float64Array.from(own, ({ at }) => at + 1),
      rowNumbers: Float64Array.from(own, ({ row }) => row.rowNumber ?? 0),
      articles: Int32Array.from(own, ({ at }) => groupOf[at] ?? 0),
      levels: first.levels.map((level) => ({
        level,
        units: Float64Array.from(own, ({ row }) => amountsOf(row)[level] ?? 0),
        packages: Float64Array.from(own, ({ row }) => row.packages[level] ?? 0),
      })),
    })),
  );
  return { articles: samples, blocks };
}
