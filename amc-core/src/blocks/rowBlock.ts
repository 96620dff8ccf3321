import { calculateRow } from '../calculation/calculateRow';
import type { Level } from '../codes/codes';
import { getOrCreate } from '../collections/getOrCreate';
import type { Reference } from '../reference/reference';
import type { RowResult } from '../rows/result';
import type { Placement, SaleRow } from '../rows/row';

/** A product with one description, or a substance. Of `row`, only what describes it may be read. */
export interface Article {
  row: SaleRow;
  result: RowResult;
}

export interface BlockLevel {
  level: Level;
  /** Packages, or the reported DDD of substances. */
  units: Float64Array;
  packages: Float64Array;
}

/** Rows that differ only in their article and amounts, as columns, in the order of their ids. */
export interface RowBlock extends Placement {
  sheet: string | null;
  /** Its packages were worked out from another unit. */
  hasQuantity: boolean;
  /** False for rows of zeros. */
  hasPackages: boolean;
  ids: Float64Array;
  /** 0 for a typed entry. */
  rowNumbers: Float64Array;
  /** Places in the year's `articles`. */
  articles: Int32Array;
  /** Those at which the rows count. */
  levels: readonly BlockLevel[];
}

/** A year's rows in a form that takes nanoseconds a row to sum, where objects take microseconds to read. */
export interface PackedRows<Block extends RowBlock = RowBlock> {
  articles: readonly Article[];
  blocks: readonly Block[];
}

export const NO_ROWS: PackedRows<never> = { articles: [], blocks: [] };

export interface ArticleGroups {
  /** By the article's place. */
  groupOf: Int32Array;
  /** One article of each group. */
  samples: Article[];
}

/** Numbers the articles that share a key, so that sums can be kept in arrays. */
export function groupArticles(
  articles: readonly Article[],
  keyOf: (article: Article, at: number) => string,
): ArticleGroups {
  const numbers = new Map<string, number>();
  const samples: Article[] = [];
  const groupOf = Int32Array.from(articles, (article, at) =>
    getOrCreate(numbers, keyOf(article, at), () => samples.push(article) - 1),
  );
  return { groupOf, samples };
}

export function restateRows<Block extends RowBlock>(
  { articles, blocks }: PackedRows<Block>,
  reference: Reference,
): PackedRows<Block> {
  return {
    articles: articles.map(({ row }) => ({ row, result: calculateRow(row, reference) })),
    blocks,
  };
}

/** Splits off the rows that count at fewer levels, and drops those that are left with none. */
export function withLevels<Block extends RowBlock>(
  block: Block,
  levelsAfter: (id: number) => readonly Level[] | undefined,
): Block[] {
  const own = block.levels.map(({ level }) => level).join('');
  const parts = new Map<string, number[]>();
  block.ids.forEach((id, at) => {
    getOrCreate(parts, levelsAfter(id)?.join('') ?? own, (): number[] => []).push(at);
  });
  parts.delete('');
  return Array.from(parts, ([letters, places]) => {
    const pick = (column: Float64Array): Float64Array =>
      Float64Array.from(places, (at) => column[at] ?? 0);
    return {
      ...block,
      ids: pick(block.ids),
      rowNumbers: pick(block.rowNumbers),
      articles: Int32Array.from(places, (at) => block.articles[at] ?? 0),
      levels: block.levels
        .filter(({ level }) => letters.includes(level))
        .map(({ level, units, packages }) => ({
          level,
          units: pick(units),
          packages: pick(packages),
        })),
    };
  });
}
