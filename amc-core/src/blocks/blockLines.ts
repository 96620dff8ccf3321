import { atcClassOf, type Level } from '../codes/codes';
import type { PeriodLine } from '../figures/summaryLine';
import type { Placement } from '../rows/row';
import { groupArticles } from './rowBlock';
import type { Article, ArticleGroups, PackedRows, RowBlock } from './rowBlock';

/** Blocks keep neither the files' own quantities nor which rows are examples. */
export type BlockLine = Omit<PeriodLine, 'quantity' | 'exampleRecords'>;

/** The articles that no chart can tell apart. */
export function groupByLine(articles: readonly Article[]): ArticleGroups {
  return groupArticles(
    articles,
    ({ row, result: { atc5, amClass, aware, leftOut } }) =>
      `${row.kind}|${atc5}|${row.route}|${amClass}|${aware}|${leftOut}`,
  );
}

/** The articles that have the same terms wherever they are sold. */
export function groupByClass(articles: readonly Article[]): ArticleGroups {
  return groupArticles(
    articles,
    ({ row, result }) => `${row.kind}|${result.amClass}|${atcClassOf(result.atc5)}`,
  );
}

/** The line on which an article's sales stand, with nothing sold yet. */
export function emptyLineOf(place: Placement, level: Level, { row, result }: Article): BlockLine {
  const { source, year, months, sector, provinceId } = place;
  const { atc5, amClass, aware, leftOut } = result;
  return {
    source,
    year,
    months,
    sector,
    level,
    provinceId,
    kind: row.kind,
    atc5,
    route: row.route,
    amClass,
    aware,
    leftOut,
    ddd: 0,
    packages: 0,
    records: 0,
    rows: 0,
  };
}

/** Each block has lines of its own. */
export function summariseBlocks(
  { articles, blocks }: PackedRows,
  isWanted: (article: Article) => boolean = (): boolean => true,
): BlockLine[] {
  const { groupOf } = groupByLine(articles);
  const wanted = articles.map((article) => (isWanted(article) ? article : undefined));
  return blocks.flatMap((block) =>
    block.levels.flatMap(({ level, units, packages }, rank) => {
      const lines: BlockLine[] = [];
      block.articles.forEach((place, at) => {
        const article = wanted[place];
        if (!article) return;
        const line = (lines[groupOf[place] ?? 0] ??= emptyLineOf(block, level, article));
        line.ddd += (units[at] ?? 0) * (article.result.dddPerUnit ?? 0);
        line.packages += packages[at] ?? 0;
        line.records += 1;
        if (rank === 0) line.rows += 1;
      });
      return lines.filter(Boolean);
    }),
  );
}

export interface FirstSale {
  block: RowBlock;
  group: number;
  article: Article;
}

/** The first row of each group in each block, in the order of the rows. */
export function firstSales(
  { articles, blocks }: PackedRows,
  { groupOf, samples }: ArticleGroups,
): FirstSale[] {
  const firsts: (FirstSale & { id: number })[] = [];
  for (const block of blocks) {
    const seen = new Uint8Array(samples.length);
    for (let at = 0; at < block.ids.length; at++) {
      const place = block.articles[at] ?? 0;
      const group = groupOf[place] ?? 0;
      if (seen[group]) continue;
      seen[group] = 1;
      const article = articles[place];
      if (article) firsts.push({ block, group, article, id: block.ids[at] ?? 0 });
    }
  }
  return firsts.sort((a, b) => a.id - b.id);
}
