import { NO_ROWS, type PackedRows, type RowBlock } from '../../blocks';
import { valueAt } from '../../codes/codes';
import { getOrCreate } from '../../collections/getOrCreate';
import { groupBy } from '../../collections/groupBy';
import type { BlockReports } from '../../explanation/blockReports';
import { isWithin, peopleOf, type Apart, type Comparable } from '../../explanation/commonGround';
import type { Report, ReportedYear } from '../../explanation/reports';
import { didOf } from '../../figures/totals';
import { isDosedAlike } from '../../rows/isDosedAlike';
import { WHOLE_YEAR, type Months } from '../../rows/months';
import type { RowResult } from '../../rows/result';
import { amountsOf, type Placement, type SaleRow } from '../../rows/row';
import { descriptionKey } from '../../products/productVersions';
import { commonDivisorOf } from '../numbers';
import type { YearFacts } from '../suspicion';
import type { Item, YearSales } from './item';

const PLACES_KEPT = 10;

/** What one DDD of a report that counts is worth. */
export interface Weights {
  /** In the year's own DID. Null without a denominator. */
  did: number | null;
  isPartYear: boolean;
  /** The months in which it is set against the other year. */
  sharedMonths: Months;
  /** In DID over the days and shares that both years are put over. */
  comparedDid: number | null;
  /** The other year lacks its source. */
  isOfLoneSource: boolean;
}

export function weightsOf(report: Report, year: ReportedYear, ground: Apart | Comparable): Weights {
  const terms = year.termsOf(report);
  const { months, reach } = ground.cause === null ? ground : { months: 0, reach: 1 };
  const population = (peopleOf(terms) ?? 0) * reach;
  return {
    did: didOf(1, terms),
    isPartYear: year.monthsOf(report) !== WHOLE_YEAR,
    sharedMonths: months,
    comparedDid: months ? didOf(1, { population, reportedMonths: months }) : null,
    isOfLoneSource: ground.cause === 'source',
  };
}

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

/** False where the record lacks the denominator that it needs. */
function addRecord(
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
  item.records += 1;
  item.commonDivisor = commonDivisorOf(item.commonDivisor, units);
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
        if (item.firstRows.length < PLACES_KEPT) item.firstRows.push(row);
        if (!item.sources.includes(row.source)) item.sources.push(row.source);
        isPlaced = true;
      }
      const units = valueAt(amountsOf(row), level) ?? 0;
      const hasQuantity = row.kind === 'product' && row.quantity !== null;
      if (!addRecord(tally, item, units, own, row, hasQuantity)) return false;
    }
  }
  return true;
}

interface FirstRow extends Pick<SaleRow, 'sheet' | 'rowNumber'> {
  id: number;
}

/** Blocks interleave, so a later one may hold an earlier row. */
function keepIfEarly(firsts: FirstRow[], block: RowBlock, at: number): void {
  const id = block.ids[at] ?? 0;
  if (id > (firsts[PLACES_KEPT - 1]?.id ?? Infinity)) return;
  const row = { id, sheet: block.sheet, rowNumber: (block.rowNumbers[at] ?? 0) || null };
  firsts.splice(firsts.findLastIndex((one) => one.id < id) + 1, 0, row);
  if (firsts.length > PLACES_KEPT) firsts.pop();
}

function addBlocks(tally: Tally, { articles, blocks }: PackedRows, reports: BlockReports): boolean {
  const { classOf } = reports;
  const weighed = blocks.map((block) => ({
    block,
    levels: block.levels.map(({ units }, rank) => ({
      units,
      weights: reports.reportsAt(block, rank).map((one) => one && tally.weights.get(one)),
    })),
  }));

  const sold = articles.map((one) => ({
    ...one,
    firsts: [] as FirstRow[],
    sources: [] as string[],
  }));
  for (const { block, levels } of weighed) {
    const isCounted: boolean[] = [];
    for (const { weights } of levels) weights.forEach((own, at) => (isCounted[at] ||= !!own));
    block.articles.forEach((place, at) => {
      const article = sold[place];
      if (!article || !isCounted[classOf[place] ?? 0]) return;
      keepIfEarly(article.firsts, block, at);
      if (!article.sources.includes(block.source)) article.sources.push(block.source);
    });
  }

  // Items stand in the order of their first rows, which settles ties.
  const counted = sold.filter(({ firsts }) => firsts.length > 0);
  counted.sort((a, b) => (a.firsts[0]?.id ?? 0) - (b.firsts[0]?.id ?? 0));
  const itemOf = new Map<(typeof sold)[number], Item>();
  const byItem = groupBy(counted, ({ row, result }) =>
    tally.itemOf(idOf(row, result), row, result),
  );
  for (const [item, own] of byItem) {
    const firsts = own.flatMap((one) => one.firsts).sort((a, b) => a.id - b.id);
    item.firstRows = firsts.slice(0, PLACES_KEPT);
    item.sources = [...new Set(own.flatMap((one) => one.sources))];
    for (const article of own) itemOf.set(article, item);
  }

  const items = sold.map((article) => itemOf.get(article));
  for (const { block, levels } of weighed) {
    for (const { units, weights } of levels) {
      for (let at = 0; at < units.length; at++) {
        const place = block.articles[at] ?? 0;
        const item = items[place];
        const own = weights[classOf[place] ?? 0];
        if (item && own && !addRecord(tally, item, units[at] ?? 0, own, block, block.hasQuantity))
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
