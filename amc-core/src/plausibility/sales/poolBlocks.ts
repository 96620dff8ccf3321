import type { Article, PackedRows, RowBlock } from '../../blocks';
import { getOrCreate } from '../../collections/getOrCreate';
import type { BlockReports } from '../../explanation/blockReports';
import { isWithin } from '../../explanation/commonGround';
import type { Report } from '../../explanation/reports';
import type { SaleRow } from '../../rows/row';
import { commonDivisorOf } from '../numbers';
import { PLACES_KEPT } from './item';
import type { Weights } from './weights';

/** The records that weigh the same, summed by article. */
interface Pool {
  /** One of those that it holds. */
  block: RowBlock;
  /** By class. One that does not count has none. */
  weights: (Weights | undefined)[];
  units: Float64Array;
  records: Int32Array;
}

interface FirstRow extends Pick<SaleRow, 'sheet' | 'rowNumber'> {
  id: number;
}

interface CountedArticle extends Article {
  place: number;
  firsts: FirstRow[];
  sources: string[];
  commonDivisor: number;
}

/** Blocks interleave, so a later one may hold an earlier row. Gives the id from which rows come too late. */
function keepRow(firsts: FirstRow[], block: RowBlock, at: number): number {
  const id = block.ids[at] ?? 0;
  const after = firsts.findLastIndex((one) => one.id <= id);
  if (firsts[after]?.id !== id) {
    const row = { id, sheet: block.sheet, rowNumber: (block.rowNumbers[at] ?? 0) || null };
    firsts.splice(after + 1, 0, row);
    if (firsts.length > PLACES_KEPT) firsts.pop();
  }
  return firsts[PLACES_KEPT - 1]?.id ?? Infinity;
}

/** Sums the records that count. The articles that have any come in the order of their first rows. */
export function poolBlocks(
  { articles, blocks }: PackedRows,
  { classOf, reportsAt }: BlockReports,
  weightsOf: Map<Report, Weights>,
): { articles: CountedArticle[]; pools: Pool[] } {
  const count = articles.length;
  const pools = new Map<string, Pool>();
  const sources = new Map<string, Uint8Array>();
  const firsts = articles.map((): FirstRow[] => []);
  const tooLate = new Float64Array(count).fill(Infinity);
  const divisors = new Float64Array(count);

  function add(block: RowBlock, units: Float64Array, weights: Pool['weights']): void {
    const shared = weights.map((own) => own && isWithin(block.months, own.sharedMonths));
    const key = JSON.stringify([block.sector, block.hasQuantity, weights, shared]);
    const { units: sums, records } = getOrCreate(pools, key, () => ({
      ...{ block, weights },
      ...{ units: new Float64Array(count), records: new Int32Array(count) },
    }));
    const isSold = getOrCreate(sources, block.source, () => new Uint8Array(count));
    const isCounted = Uint8Array.from(weights, (own) => Number(own !== undefined));
    const { ids, articles: places } = block;
    for (let at = 0; at < units.length; at++) {
      const place = places[at] ?? 0;
      if (!isCounted[classOf[place] ?? 0]) continue;
      const amount = units[at] ?? 0;
      sums[place] = (sums[place] ?? 0) + amount;
      records[place] = (records[place] ?? 0) + 1;
      isSold[place] = 1;
      if (divisors[place] !== 1) divisors[place] = commonDivisorOf(divisors[place] ?? 0, amount);
      if ((ids[at] ?? 0) < (tooLate[place] ?? 0))
        tooLate[place] = keepRow(firsts[place] ?? [], block, at);
    }
  }
  for (const block of blocks) {
    block.levels.forEach(({ units }, rank) => {
      const weights = reportsAt(block, rank).map((report) => report && weightsOf.get(report));
      add(block, units, weights);
    });
  }

  const names = [...sources.keys()];
  const counted = articles
    .map(({ row, result }, place) => ({
      row,
      result,
      place,
      firsts: firsts[place] ?? [],
      sources: names.filter((name) => sources.get(name)?.[place]),
      commonDivisor: divisors[place] ?? 0,
    }))
    .filter((one) => one.firsts.length > 0)
    .sort((a, b) => (a.firsts[0]?.id ?? 0) - (b.firsts[0]?.id ?? 0));
  return { articles: counted, pools: [...pools.values()] };
}
