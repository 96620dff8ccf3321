import { firstSales, groupByClass } from '../blocks';
import type { PackedRows, RowBlock } from '../blocks';
import { getOrCreate } from '../collections/getOrCreate';
import type { Report, ReportList } from './reports';

export interface BlockReports {
  /** By the article's place. */
  classOf: Int32Array;
  /** By class. `rank` is the level's place among the block's own. */
  reportsAt(block: RowBlock, rank: number): readonly (Report | undefined)[];
}

/** Notes what `list.note` would for each record. */
export function noteBlocks(list: ReportList, packed: PackedRows): BlockReports {
  const classes = groupByClass(packed.articles);
  const noted = new Map<RowBlock, Report[][]>();
  for (const { block, group, article } of firstSales(packed, classes)) {
    const { source, year, months, sector, provinceId, levels } = block;
    const place = { source, year, months, sector, provinceId, kind: article.row.kind };
    const byLevel = getOrCreate(noted, block, (): Report[][] => []);
    levels.forEach(({ level }, rank) => {
      (byLevel[rank] ??= [])[group] = list.note(place, level, article.result);
    });
  }
  return { classOf: classes.groupOf, reportsAt: (block, rank) => noted.get(block)?.[rank] ?? [] };
}
