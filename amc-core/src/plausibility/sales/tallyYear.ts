import { valueAt } from '../../codes/codes';
import { getOrCreate } from '../../collections/getOrCreate';
import { isWithin, peopleOf, type Apart, type Comparable } from '../../explanation/commonGround';
import type { Report, ReportedYear } from '../../explanation/reports';
import { didOf } from '../../figures/totals';
import { isDosedAlike } from '../../rows/isDosedAlike';
import { WHOLE_YEAR, type Months } from '../../rows/months';
import type { RowResult } from '../../rows/result';
import { amountsOf, type SaleRow } from '../../rows/row';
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

/** Sums the rows that count, which are those with weights, by product or substance. */
export function tallyYear(
  facts: YearFacts,
  records: readonly Report[],
  weights: Map<Report, Weights>,
): YearSales {
  const inDid = sumRows(facts, records, weights, true);
  const items = inDid ?? sumRows(facts, records, weights, false) ?? [];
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

/** In DID, it is null as soon as a record with a DDD has no denominator. */
function sumRows(
  facts: YearFacts,
  records: readonly Report[],
  weights: Map<Report, Weights>,
  isInDid: boolean,
): Item[] | null {
  const items: Item[] = [];
  const itemOf = createIndex(items);
  let item: Item | undefined;
  let at = 0;

  for (const { row, result } of facts.rows) {
    let isPlaced = false;
    for (const level of row.levels) {
      const report = records[at++];
      const own = report && weights.get(report);
      if (!own) continue;
      if (isInDid && own.did === null && result.leftOut === null) return null;
      if (!item || !isPlaced) {
        const id = idOf(row, result);
        // An item's rows mostly follow each other.
        if (item?.id !== id || !isItemOf(item, row, result)) item = itemOf(id, row, result);
        if (item.firstRows.length < PLACES_KEPT) item.firstRows.push(row);
        if (!item.sources.includes(row.source)) item.sources.push(row.source);
        isPlaced = true;
      }

      const units = valueAt(amountsOf(row), level) ?? 0;
      const reach = isInDid ? units * (own.did ?? 0) : units;
      item.units += units;
      item.reach += reach;
      if (row.kind === 'product' && row.quantity) item.singleUnitsReach += reach;
      item.records += 1;
      item.commonDivisor = commonDivisorOf(item.commonDivisor, units);
      if (own.isOfLoneSource) item.loneSourceUnits += units;
      if (!isWithin(row.months, own.sharedMonths)) continue;
      item.sharedUnits += units;
      item.sharedReach += reach;
      item.comparedReach += units * (own.comparedDid ?? 0);
      if (row.sector === 'PUB') item.sharedPublicUnits += units;
      else if (row.sector === 'PRI') item.sharedPrivateUnits += units;
    }
  }
  return items;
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
