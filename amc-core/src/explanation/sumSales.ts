import { emptyLineOf, groupArticles, restateRows } from '../blocks';
import type { Article, RowBlock } from '../blocks';
import type { Stratum } from '../checks/strata';
import { LEVELS, type Level } from '../codes/codes';
import { getOrCreate } from '../collections/getOrCreate';
import { groupBy } from '../collections/groupBy';
import type { Months } from '../rows/months';
import type { ProductRow } from '../rows/row';
import { noteBlocks, type BlockReports } from './blockReports';
import { inBothYears, type BothYears } from './bothYears';
import { findCommonGround, isWithin, type Apart, type Comparable } from './commonGround';
import { ItemSums } from './ItemSums';
import { createReportList, type Report } from './reports';
import type { Sale, YearSales, YearToExplain } from './sales';

/** One level of a block. */
interface Run {
  block: RowBlock;
  level: Level;
  units: Float64Array;
  /** By class. */
  reports: readonly (Report | undefined)[];
  /** What a unit of each article adds to the figure, as stored and as restated. */
  own: Float64Array;
  restated: Float64Array;
}

/** A year's articles, each with its numbers. */
interface Items {
  /** Under the edition in which the years are compared. */
  articles: readonly Article[];
  classOf: Int32Array;
  /** Of its id, under its substance and route. */
  nameAt: Int32Array;
  /** Of its name within its class. */
  itemOf: Int32Array;
}

/** The sales that are compared alike. */
interface Pool extends Pick<Sale, 'report' | 'terms' | 'months'> {
  /** By their signs. Returns stay apart: a product whose year adds up to 0 was still sold. */
  sums: ItemSums[];
}

/** Sales stand in the order of their reports' first rows and then their own, which settles ties. */
interface RankedSale extends Sale {
  reportRank: number;
  firstId: number;
}

const nameOf = ({ row, result }: Article): string =>
  `${result.atc5}|${row.route}|${row.kind === 'product' ? row.productId : ''}`;

function listItems(
  { rows, isAsked, restateUnder }: YearToExplain,
  { classOf, reportsAt }: BlockReports,
): { runs: Run[]; items: Items } {
  const { articles } = restateUnder ? restateRows(rows, restateUnder) : rows;
  const factors = new Map<string, Pick<Run, 'own' | 'restated'>>();
  const runs = rows.blocks.flatMap((block) =>
    block.levels.map(({ level, units }, rank) => {
      const factorsOf = (some: readonly Article[]): Float64Array =>
        Float64Array.from(some, (one) =>
          isAsked(emptyLineOf(block, level, one)) ? (one.result.dddPerUnit ?? 0) : 0,
        );
      const { own, restated } = getOrCreate(factors, block.sector + level, () => {
        const stored = factorsOf(rows.articles);
        return { own: stored, restated: restateUnder ? factorsOf(articles) : stored };
      });
      return { block, level, units, reports: reportsAt(block, rank), own, restated };
    }),
  );
  const items = groupArticles(articles, (one, at) => `${classOf[at]}|${nameOf(one)}`);
  const nameAt = groupArticles(articles, nameOf).groupOf;
  return { runs, items: { articles, classOf, nameAt, itemOf: items.groupOf } };
}

/** Where each of a source's reports first joins the figure, and the row that describes each product. */
function findFirsts(
  source: string,
  runs: readonly Run[],
  { articles, classOf, nameAt }: Items,
): { ranks: Map<Report, number>; productOf: (place: number) => ProductRow | null } {
  const ranks = new Map<Report, number>();
  const ids = new Float64Array(articles.length).fill(Infinity);
  const places = new Int32Array(articles.length);
  for (const { block, level, units, reports, own, restated } of runs) {
    const unranked = [...reports];
    for (let at = 0; at < units.length; at++) {
      const place = block.articles[at] ?? 0;
      if (!units[at] || (!own[place] && !restated[place])) continue;
      const id = block.ids[at] ?? 0;
      const name = nameAt[place] ?? 0;
      if (id < (ids[name] ?? 0)) {
        ids[name] = id;
        places[name] = place;
      }
      const report = unranked[classOf[place] ?? 0];
      if (!report) continue;
      unranked[classOf[place] ?? 0] = undefined;
      const rank = id * LEVELS.length + LEVELS.indexOf(level);
      ranks.set(report, Math.min(rank, ranks.get(report) ?? rank));
    }
  }

  const products = new Map<number, ProductRow | null>();
  const productOf = (place: number): ProductRow | null =>
    getOrCreate(products, nameAt[place] ?? 0, () => {
      const row = articles[places[nameAt[place] ?? 0] ?? 0]?.row;
      return row?.kind === 'product' ? { ...row, source } : null;
    });
  return { ranks, productOf };
}

/** Gives the same pool for all of a source's records that `explainChange` deals out alike, and none if they do not count. */
function createPools(
  { termsOf }: Pick<YearSales, 'termsOf'>,
  groundOf: (report: Report) => Apart | Comparable,
): (report: Report, months: Months) => Pool | undefined {
  const pools = new Map<string, Pool[]>();
  const byReport = new Map<Report, Pool[]>();
  return (report, months) => {
    const terms = termsOf(report);
    if (terms.counting !== 'counted') return undefined;
    const ground = groundOf(report);
    const pair = getOrCreate(byReport, report, () => {
      const { sector, level, provinceId, atcClass } = report;
      const province = ground.cause === null ? provinceId === null : provinceId;
      const key = JSON.stringify([sector, level, province, atcClass, terms, ground]);
      return getOrCreate(pools, key, (): Pool[] => []);
    });
    const isCompared = ground.cause === null && isWithin(months, ground.months);
    return (pair[Number(isCompared)] ??= { report, terms, months, sums: [] });
  };
}

function addRun(sums: ItemSums, { block, units, own, restated }: Run): void {
  const { articles, ids } = block;
  for (let at = 0; at < units.length; at++) {
    const place = articles[at] ?? 0;
    const ddd = (units[at] ?? 0) * (own[place] ?? 0);
    const restatedDdd = (units[at] ?? 0) * (restated[place] ?? 0);
    if (ddd !== 0 || restatedDdd !== 0) sums.add(place, ddd, restatedDdd, 0, ids[at] ?? 0);
  }
}

/** A period's sums by item. `targets` are by class. */
function addToPools(
  sums: ItemSums,
  targets: readonly ({ pool: Pool; rank: number } | undefined)[],
  { classOf, itemOf }: Items,
): void {
  for (const place of sums.places) {
    const target = targets[classOf[place] ?? 0];
    if (!target) continue;
    const { pool, rank } = target;
    const item = itemOf[place] ?? 0;
    const ddd = sums.ddd[item] ?? 0;
    // Without a denominator, a DDD that only the other edition gives can join no DID.
    const restatedDdd = pool.terms.population === null ? 0 : (sums.restatedDdd[item] ?? 0);
    if (ddd === 0 && restatedDdd === 0) continue;
    const signs = (3 * Math.sign(ddd) + Math.sign(restatedDdd) + 4) | 0;
    const alike = (pool.sums[signs] ??= new ItemSums(itemOf));
    alike.add(place, ddd, restatedDdd, rank, sums.firstId[item] ?? 0);
  }
}

function sumSource(
  source: string,
  runs: readonly Run[],
  items: Items,
  poolOf: ReturnType<typeof createPools>,
): RankedSale[] {
  const { articles, itemOf } = items;
  const { ranks, productOf } = findFirsts(source, runs, items);
  const pools = new Set<Pool>();
  const period = new ItemSums(itemOf);
  const periodOf = ({ block, level }: Run): string =>
    `${block.months}|${block.sector}|${level}|${block.provinceId}`;
  for (const own of groupBy(runs, periodOf).values()) {
    const targets: { pool: Pool; rank: number }[] = [];
    for (const run of own) {
      addRun(period, run);
      run.reports.forEach((report, at) => {
        const rank = report && ranks.get(report);
        const pool = report && rank !== undefined && poolOf(report, run.block.months);
        if (!pool) return;
        targets[at] = { pool, rank };
        pools.add(pool);
      });
    }
    addToPools(period, targets, items);
    period.clear();
  }

  return [...pools].flatMap(({ report, terms, months, sums }) =>
    sums.flatMap(({ places, ddd, restatedDdd, reportRank, firstId }) =>
      places.map((place) => {
        const item = itemOf[place] ?? 0;
        return {
          report,
          terms,
          months,
          atc5: articles[place]?.result.atc5 ?? '',
          product: productOf(place),
          ddd: ddd[item] ?? 0,
          restatedDdd: restatedDdd[item] ?? 0,
          reportRank: reportRank[item] ?? 0,
          firstId: firstId[item] ?? 0,
        };
      }),
    ),
  );
}

/**
 * Both years' sales for `explainChange`, which must be given the same `isAsked`. Months and provinces
 * that are compared alike are summed, so that its work follows the products and not the rows.
 */
export function sumSales(
  years: BothYears<YearToExplain>,
  isAsked?: (stratum: Stratum) => boolean,
): BothYears<YearSales> {
  const lists = inBothYears(() => createReportList());
  const noted = inBothYears((side) => noteBlocks(lists[side], years[side].rows));
  const reported = inBothYears((side) => lists[side].under(years[side].basis, years[side].focus));
  const groundOf = findCommonGround(reported, isAsked);
  return inBothYears((side) => {
    const { runs, items } = listItems(years[side], noted[side]);
    // One source at a time, so that hundreds of them hold no arrays at once.
    const sales = [...groupBy(runs, ({ block }) => block.source)].flatMap(([source, own]) => {
      const poolOf = createPools(reported[side], (report) => groundOf(report, side));
      return sumSource(source, own, items, poolOf);
    });
    sales.sort((a, b) => a.reportRank - b.reportRank || a.firstId - b.firstId);
    return { ...reported[side], sales };
  });
}
