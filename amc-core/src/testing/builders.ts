import { LEVELS, type Level } from '../codes/codes';
import type { CoveredLine } from '../figures/summaryLine';
import type { Population } from '../population/population';
import { WHOLE_YEAR } from '../rows/months';
import type { ByLevel, ProductRow, SubstanceRow } from '../rows/row';

type Amounts = Partial<Record<Level, number>>;

const AMOXICILLIN = {
  sheet: null,
  rowNumber: 2,
  lineMark: null,
  source: '',
  months: WHOLE_YEAR,
  year: 2023,
  sector: 'PUB',
  provinceId: null,
  atc5: 'J01CA04',
  route: 'O',
  salt: null,
  combination: null,
} as const;

/** Amoxicillin 500 MG × 100 by mouth, unless told otherwise. */
export function productRow(
  fields: Partial<ProductRow> = {},
  packages: Amounts = { C: 3 },
): ProductRow {
  return {
    ...AMOXICILLIN,
    kind: 'product',
    productId: 'P1',
    label: 'Invented',
    packsize: 100,
    strength: 500,
    strengthUnit: 'MG',
    concentrationVolume: null,
    volume: null,
    details: null,
    packages: byLevel(packages),
    quantity: null,
    levels: levelsOf(packages),
    ...fields,
  };
}

export function substanceRow(
  fields: Partial<SubstanceRow> = {},
  ddd: Amounts = { C: 300 },
): SubstanceRow {
  return {
    ...AMOXICILLIN,
    kind: 'substance',
    atcVersion: 2025,
    packages: byLevel({}),
    reportedDdd: byLevel(ddd),
    levels: levelsOf(ddd),
    ...fields,
  };
}

/** 365 DDD over 1000 people, which is 1 DID, unless told otherwise. */
export function coveredLine(fields: Partial<CoveredLine> = {}): CoveredLine {
  return {
    year: 2023,
    sector: 'PUB',
    level: 'C',
    provinceId: null,
    kind: 'product',
    atc5: 'J01CA04',
    route: 'O',
    amClass: 'ATB',
    aware: 'Access',
    leftOut: null,
    ddd: 365,
    packages: 1,
    records: 1,
    rows: 1,
    population: 1000,
    reportedMonths: WHOLE_YEAR,
    marketCoverage: 1,
    provinceShare: 1,
    ...fields,
  };
}

export function populationOf(population: number, fields: Partial<Population> = {}): Population {
  return {
    year: 2023,
    sector: null,
    level: null,
    atcClass: null,
    provinceId: null,
    population,
    ...fields,
  };
}

function byLevel(amounts: Amounts): ByLevel {
  return { T: null, C: null, H: null, ...amounts };
}

function levelsOf(amounts: Amounts): Level[] {
  return LEVELS.filter((level) => amounts[level]);
}
