import { NO_ROWS, type PackedRows } from '../../blocks';
import { valueAt } from '../../codes/codes';
import { getOrCreate } from '../../collections/getOrCreate';
import { groupBy } from '../../collections/groupBy';
import type { BlockReports } from '../../explanation/blockReports';
import { isWithin } from '../../explanation/commonGround';
import type { Report } from '../../explanation/reports';
import { isDosedAlike } from '../../rows/isDosedAlike';
import type { RowResult } from '../../rows/result';
import { amountsOf, type Placement, type SaleRow } from '../../rows/row';
import { descriptionKey } from '../../products/productVersions';
import { commonDivisorOf } from '../numbers';
import type { YearFacts } from '../suspicion';
import { PLACES_KEPT, type Item, type YearSales } from './item';
import { poolBlocks } from './poolBlocks';
import type { Weights } from './weights';

/** The report of each record of a year. */
export interface Records {
  ofBlocks: BlockReports;
  /** For each level of each row, in their order. */
  ofRows: Report[];
}

/** The items of a year, while they are summed. */
interface Tally {
  weights: Map<Report, Weights>;
  isInDid: boolean;
  itemOf: ReturnType<typeof createIndex>;
}

/** Sums the rows that count, which are those with weights, by product or substance. */
export function tallyYear(
  facts: YearFacts,
  records: Records,
  weights: Map<Report, Weights>,
): YearSales {
  // In DID, it is null as soon as a record with a DDD has no denominator.
  const sum = (isInDid: boolean): Item[] | null => {
    const items: Item[] = [];
    const tally = { weights, isInDid, itemOf: createIndex(items) };
    const isSummed =
      addBlocks(tally, facts.stored ?? NO_ROWS, records.ofBlocks) &&
      addRows(tally, facts.rows, records.ofRows);
    return isSummed ? items : null;
  };
  const inDid = sum(true);
  const items = inDid ?? sum(false) ?? [];
  for (const item of items) item.size = item.reach * (item.result.dddPerUnit ?? 0);
  return {
    year: facts.year,
    items,
    antibacterials: items.filter(({ result }) => result.amClass === 'ATB' && !result.leftOut),
    reports: [...weights.keys()],
    hasDid: inDid !== null && items.length > 0,
    isPartYear: [...weights.values()].some(({ isPartYear }) => isPartYear),
  };
}

/** False where they lack the denominator that they need. */
function addUnits(
  { isInDid }: Tally,
  item: Item,
  units: number,
  own: Weights,
  { months, sector }: Placement,
  hasQuantity: boolean,
): boolean {
  if (isInDid && own.did === null && item.result.leftOut === null) return false;
  const reach = isInDid ? units * (own.did ?? 0) : units;
  item.units += units;
  item.reach += reach;
  if (hasQuantity) item.singleUnitsReach += reach;
  if (own.isOfLoneSource) item.loneSourceUnits += units;
  if (!isWithin(months, own.sharedMonths)) return true;
  item.sharedUnits += units;
  item.sharedReach += reach;
  item.comparedReach += units * (own.comparedDid ?? 0);
  if (sector === 'PUB') item.sharedPublicUnits += units;
  else if (sector === 'PRI') item.sharedPrivateUnits += units;
  return true;
}

function addRows(tally: Tally, rows: YearFacts['rows'], records: readonly Report[]): boolean {
  let item: Item | undefined;
  let at = 0;
  for (const { row, result } of rows) {
    let isPlaced = false;
    for (const level of row.levels) {
      const report = records[at++];
      const own = report && tally.weights.get(report);
      if (!own) continue;
      if (!item || !isPlaced) {
        const id = idOf(row, result);
        // An item's rows mostly follow each other.
        if (item?.id !== id || !isItemOf(item, row, result)) item = tally.itemOf(id, row, result);
        // A push would make room for 17 in each of these many short lists.
        if (item.firstRows.length < PLACES_KEPT)
          item.firstRows = item.firstRows.toSpliced(Infinity, 0, row);
        if (!item.sources.includes(row.source))
          item.sources = item.sources.toSpliced(Infinity, 0, row.source);
        isPlaced = true;
      }
      const units = valueAt(amountsOf(row), level) ?? 0;
      const hasQuantity = row.kind === 'product' && row.quantity !== null;
      item.records += 1;
      item.commonDivisor = commonDivisorOf(item.commonDivisor, units);
      if (!addUnits(tally, item, units, own, row, hasQuantity)) return false;
    }
  }
  return true;
}

function addBlocks(tally: Tally, stored: PackedRows, reports: BlockReports): boolean {
  const { articles, pools } = poolBlocks(stored, reports, tally.weights);
  // Items stand in the order of their first rows, which settles ties.
  const byItem = groupBy(articles, ({ row, result }) =>
    tally.itemOf(idOf(row, result), row, result),
  );
  for (const [item, own] of byItem) {
    const firsts = own.flatMap((one) => one.firsts).sort((a, b) => a.id - b.id);
    item.firstRows = firsts.slice(0, PLACES_KEPT);
    item.sources = [...new Set(own.flatMap((one) => one.sources))];
    for (const { place, commonDivisor } of own) {
      item.commonDivisor = commonDivisorOf(item.commonDivisor, commonDivisor);
      for (const { block, weights, units, records } of pools) {
        const weight = weights[reports.classOf[place] ?? 0];
        if (!weight || !records[place]) continue;
        item.records += records[place];
        if (!addUnits(tally, item, units[place] ?? 0, weight, block, block.hasQuantity))
          return false;
      }
    }
  }
  return true;
}

/** Finds a row's item, or adds it to `items`. */
function createIndex(items: Item[]): (id: string, row: SaleRow, result: RowResult) => Item {
  const byId = new Map<string, Item>();
  const namesakes = new Map<string, Item>();
  return (id, row, result) => {
    const first = byId.get(id);
    if (first && isItemOf(first, row, result)) return first;
    const create = (): Item => {
      const item = emptyItem(id, row, result);
      items.push(item);
      return item;
    };
    if (!first) return getOrCreate(byId, id, create);
    const key = keyOf(id, row, result);
    return key === keyOf(id, first.row, first.result) ? first : getOrCreate(namesakes, key, create);
  };
}

/** One id may stand for several products, as at two sources. */
function keyOf(id: string, row: SaleRow, result: RowResult): string {
  return row.kind === 'product' ? descriptionKey(row) : `${result.dddPerUnit}|${id}`;
}

export function idOf(row: SaleRow, { atc5 }: RowResult): string {
  return row.kind === 'product'
    ? row.productId
    : [atc5, row.route, row.salt, row.combination].join();
}

function isItemOf(item: Item, row: SaleRow, result: RowResult): boolean {
  if (row.kind === 'product')
    return (
      item.row.kind === 'product' && item.row.label === row.label && isDosedAlike(item.row, row)
    );
  return item.row.kind === 'substance' && item.result.dddPerUnit === result.dddPerUnit;
}

function emptyItem(id: string, row: SaleRow, result: RowResult): Item {
  return {
    id,
    row,
    firstRows: [],
    sources: [],
    result,
    units: 0,
    sharedPublicUnits: 0,
    sharedPrivateUnits: 0,
    sharedUnits: 0,
    reach: 0,
    sharedReach: 0,
    comparedReach: 0,
    loneSourceUnits: 0,
    singleUnitsReach: 0,
    size: 0,
    records: 0,
    commonDivisor: 0,
  };
}
