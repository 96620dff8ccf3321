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

/** A year whose articles are numbered by item: an id under a substance and route, in one class. */
interface Items {
  runs: Run[];
  classOf: Int32Array;
  itemOf: Int32Array;
  /** Under the edition in which the years are compared. */
  samples: Article[];
  articles: readonly Article[];
}

/** The sales that are compared alike, by their signs and their item. */
interface Pool extends Pick<Sale, 'report' | 'terms' | 'months'> {
  sales: RankedSale[][];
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
): Items {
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
  return { runs, classOf, itemOf: items.groupOf, samples: items.samples, articles };
}

/** Where each report first joins the figure, and the row that describes each product of a source. */
function findFirsts({ runs, classOf, articles }: Items): {
  ranks: Map<Report, number>;
  productOf: (source: string, place: number) => ProductRow | null;
} {
  const names = groupArticles(articles, nameOf);
  const count = names.samples.length;
  const ranks = new Map<Report, number>();
  const sources = new Map<string, { ids: Float64Array; places: Int32Array; rows: ProductRow[] }>();
  for (const { block, level, units, reports, own, restated } of runs) {
    const { ids, places } = getOrCreate(sources, block.source, () => ({
      ids: new Float64Array(count).fill(Infinity),
      places: new Int32Array(count),
      rows: [],
    }));
    const unranked = [...reports];
    for (let at = 0; at < units.length; at++) {
      const place = block.articles[at] ?? 0;
      if (!units[at] || (!own[place] && !restated[place])) continue;
      const id = block.ids[at] ?? 0;
      const name = names.groupOf[place] ?? 0;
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

  function productOf(source: string, place: number): ProductRow | null {
    const name = names.groupOf[place] ?? 0;
    const known = sources.get(source);
    const row = known && articles[known.places[name] ?? 0]?.row;
    return known && row?.kind === 'product' ? (known.rows[name] ??= { ...row, source }) : null;
  }
  return { ranks, productOf };
}

/** Gives the same pool for all records that `explainChange` deals out alike, and none if they do not count. */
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
      const { source, sector, level, provinceId, atcClass } = report;
      const province = ground.cause === null ? provinceId === null : provinceId;
      const key = JSON.stringify([source, sector, level, province, atcClass, terms, ground]);
      return getOrCreate(pools, key, (): Pool[] => []);
    });
    const isCompared = ground.cause === null && isWithin(months, ground.months);
    return (pair[Number(isCompared)] ??= { report, terms, months, sales: [] });
  };
}

function sumYear(items: Items, poolOf: ReturnType<typeof createPools>): Sale[] {
  const { classOf, itemOf, samples } = items;
  const { ranks, productOf } = findFirsts(items);
  const sales: RankedSale[] = [];
  const zeros = (): Float64Array => new Float64Array(samples.length);
  const [ddds, restatedDdds, firstIds] = [zeros(), zeros(), zeros()];
  const periods = groupBy(
    items.runs,
    ({ block, level }) =>
      `${block.months}|${block.sector}|${level}|${block.provinceId}|${block.source}`,
  );

  for (const runs of periods.values()) {
    const sold: number[] = [];
    const targets: ({ pool: Pool; reportRank: number } | undefined)[] = [];
    for (const { block, units, reports, own, restated } of runs) {
      reports.forEach((report, at) => {
        const reportRank = report && ranks.get(report);
        const pool = report && reportRank !== undefined && poolOf(report, block.months);
        if (pool) targets[at] = { pool, reportRank };
      });
      for (let at = 0; at < units.length; at++) {
        const place = block.articles[at] ?? 0;
        const ddd = (units[at] ?? 0) * (own[place] ?? 0);
        const restatedDdd = (units[at] ?? 0) * (restated[place] ?? 0);
        if (ddd === 0 && restatedDdd === 0) continue;
        const item = itemOf[place] ?? 0;
        const id = block.ids[at] ?? 0;
        const firstId = firstIds[item] ?? 0;
        if (firstId === 0) sold.push(place);
        if (firstId === 0 || id < firstId) firstIds[item] = id;
        ddds[item] = (ddds[item] ?? 0) + ddd;
        restatedDdds[item] = (restatedDdds[item] ?? 0) + restatedDdd;
      }
    }

    for (const place of sold) {
      const item = itemOf[place] ?? 0;
      const target = targets[classOf[place] ?? 0];
      const ddd = ddds[item] ?? 0;
      const firstId = firstIds[item] ?? 0;
      // Without a denominator, a DDD that only the other edition gives can join no DID.
      const restatedDdd = target?.pool.terms.population === null ? 0 : (restatedDdds[item] ?? 0);
      ddds[item] = restatedDdds[item] = firstIds[item] = 0;
      if (!target || (ddd === 0 && restatedDdd === 0)) continue;

      // Returns stay apart from sales: a product whose year adds up to 0 was still sold.
      const { pool, reportRank } = target;
      const alike = (pool.sales[3 * Math.sign(ddd) + Math.sign(restatedDdd) + 4] ??=
        new Array<RankedSale>(samples.length));
      const sale = alike[item];
      if (!sale) {
        const { report, terms, months } = pool;
        const atc5 = samples[item]?.result.atc5 ?? '';
        const product = productOf(report.source, place);
        const first = {
          report,
          terms,
          months,
          atc5,
          product,
          ddd,
          restatedDdd,
          reportRank,
          firstId,
        };
        sales.push((alike[item] = first));
        continue;
      }
      sale.ddd += ddd;
      sale.restatedDdd += restatedDdd;
      if ((reportRank - sale.reportRank || firstId - sale.firstId) < 0)
        Object.assign(sale, { reportRank, firstId });
    }
  }
  return sales.sort((a, b) => a.reportRank - b.reportRank || a.firstId - b.firstId);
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
    const poolOf = createPools(reported[side], (report) => groundOf(report, side));
    return { ...reported[side], sales: sumYear(listItems(years[side], noted[side]), poolOf) };
  });
}
