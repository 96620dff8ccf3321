import { atcClassOf, valueAt, type AtcClass } from '../../codes/codes';
import { getOrCreate } from '../../collections/getOrCreate';
import { didOf } from '../../figures/totals';
import { partYearsOf } from '../../checks/partYears';
import { findDenominator } from '../../population/denominators';
import { isDosedAlike } from '../../rows/isDosedAlike';
import { isMappedRow } from '../../rows/period';
import type { RowResult } from '../../rows/result';
import type { SourceRow } from '../../rows/row';
import { isFromSingleUnits } from '../applyFix';
import { commonDivisorOf } from '../numbers';
import type { YearFacts } from '../suspicion';
import { descriptionOf, type Item, type YearSales } from './item';
import { STRATA, stratumIndex, type CoverageByClass } from './sharedCoverage';

const PLACES_KEPT = 10;
const IN_DDD = STRATA.map(() => 1);

/** Sums a year's rows by product or substance. */
export function tallyYear(facts: YearFacts, shared: CoverageByClass): YearSales {
  const inDid = sumRows(facts, shared, createWeights(facts));
  const items = inDid ?? sumRows(facts, shared, () => IN_DDD) ?? [];
  for (const item of items) item.size = item.reach * (item.result.dddPerUnit ?? 0);
  const antibacterials = items.filter(({ result }) => result.amClass === 'ATB' && !result.leftOut);
  const hasDid = inDid !== null && items.length > 0;
  const isPartYear =
    partYearsOf(facts.rows.filter(({ row }) => isMappedRow(row)).map(({ row }) => row)).length > 0;
  return { year: facts.year, items, antibacterials, hasDid, isPartYear };
}

/** Null as soon as a counted record has no weight. */
function sumRows(
  facts: YearFacts,
  shared: CoverageByClass,
  weightsOf: (atc5: string) => number[],
): Item[] | null {
  const items: Item[] = [];
  const itemOf = createIndex(items);
  let item: Item | undefined;
  let weights = IN_DDD;

  for (const { row, result } of facts.rows) {
    if (row.levels.length === 0) continue;
    const id = idOf(row, result);
    // An item's rows mostly follow each other.
    if (item?.id !== id || !isItemOf(item, row, result)) {
      item = itemOf(id, row, result);
      weights = weightsOf(result.atc5);
    }
    if (row !== item.row && item.firstRows.length < PLACES_KEPT) item.firstRows.push(row);

    const coverage = shared.get(result.amClass);
    const sharedStrata = coverage?.provinces.has(row.provinceId) ? coverage.strata : null;
    for (const level of row.levels) {
      const stratum = stratumIndex(row.sector, level);
      const units = valueAt(row.kind === 'product' ? row.packages : row.reportedDdd, level) ?? 0;
      const weight = weights[stratum] ?? 0;
      if (weight === 0 && result.leftOut === null) return null;
      item.units += units;
      item.reach += units * weight;
      if (isFromSingleUnits(row)) item.singleUnitsReach += units * weight;
      item.records += 1;
      item.commonDivisor = commonDivisorOf(item.commonDivisor, units);
      if (!sharedStrata?.[stratum]) continue;
      item.sharedUnits += units;
      item.sharedReach += units * weight;
      if (row.sector === 'PUB') item.sharedPublicUnits += units;
      else if (row.sector === 'PRI') item.sharedPrivateUnits += units;
    }
  }
  return items;
}

/** Finds a row's item, or adds it to `items`. */
function createIndex(items: Item[]): (id: string, row: SourceRow, result: RowResult) => Item {
  const byId = new Map<string, Item>();
  const namesakes = new Map<string, Item>();
  return (id, row, result) => {
    const first = byId.get(id);
    if (first && isItemOf(first, row, result)) return first;
    const key = first ? `${descriptionOf(row)}|${result.dddPerUnit}|${id}` : id;
    return getOrCreate(first ? namesakes : byId, key, () => {
      const item = emptyItem(id, row, result);
      items.push(item);
      return item;
    });
  };
}

/** For an ATC code, the DID that one DDD makes in each stratum; 0 without a denominator. */
function createWeights({ year, populations }: YearFacts): (atc5: string) => number[] {
  const national = populations.filter((line) => line.year === year && line.provinceId === null);
  const byClass = new Map<AtcClass | null, number[]>();
  const byCode = new Map<string, number[]>();
  const ofClass = (atcClass: AtcClass | null): number[] =>
    getOrCreate(byClass, atcClass, () =>
      STRATA.map(
        (stratum) =>
          didOf(1, findDenominator(national, { ...stratum, year, atcClass, provinceId: null })) ??
          0,
      ),
    );
  return (atc5) => byCode.get(atc5) ?? getOrCreate(byCode, atc5, () => ofClass(atcClassOf(atc5)));
}

export function idOf(row: SourceRow, { atc5 }: RowResult): string {
  return row.kind === 'product'
    ? row.productId
    : [atc5, row.route, row.salt, row.combination].join();
}

function isItemOf(item: Item, row: SourceRow, result: RowResult): boolean {
  if (row.kind === 'product') return isDosedAlike(item.row, row);
  return item.row.kind === 'substance' && item.result.dddPerUnit === result.dddPerUnit;
}

function emptyItem(id: string, row: SourceRow, result: RowResult): Item {
  return {
    id,
    row,
    firstRows: [row],
    result,
    units: 0,
    sharedPublicUnits: 0,
    sharedPrivateUnits: 0,
    sharedUnits: 0,
    reach: 0,
    sharedReach: 0,
    singleUnitsReach: 0,
    size: 0,
    records: 0,
    commonDivisor: 0,
  };
}
