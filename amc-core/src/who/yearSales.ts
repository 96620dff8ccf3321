import { strataOverlap } from '../checks/strata';
import type { Stratum } from '../checks/strata';
import { dddOfRecord } from '../calculation/calculateRow';
import { atcClassOf } from '../codes/codes';
import type { AtcClass } from '../codes/codes';
import { getOrCreate } from '../collections/getOrCreate';
import { groupBy } from '../collections/groupBy';
import { DOSED_FIELDS, productOf } from '../products/productVersions';
import type { ProductVersion } from '../products/productVersions';
import { DAYS_PER_YEAR, daysIn, WHOLE_YEAR } from '../rows/months';
import type { RowResult } from '../rows/result';
import type { Product, ProductRow, SaleRow, Substance } from '../rows/row';
import type { TermsOf } from '../sources/terms';

export interface SoldProduct extends Product {
  /** Equal for one id and content, whatever the label. */
  key: string;
  registryId: number | null;
  /** The month of its real change, or else its year. */
  since: string;
}

/** What one product, or one substance's reported DDD, comes to in a stratum over a whole year. */
export interface YearSale extends Stratum {
  year: number;
  atcClass: AtcClass | null;
  /** Under its current code. */
  substance: Substance;
  product: SoldProduct | null;
  result: RowResult;
  /** Null where reported DDD came without. */
  packages: number | null;
  ddd: number;
  /** The people whom it covers. */
  population: number | null;
  /** Some of it was scaled up from a part of the year. */
  isEstimated: boolean;
  /** Some of it was reported for a narrower stratum. */
  isWidened: boolean;
}

export interface SalesSum {
  add(row: SaleRow, result: RowResult, version?: ProductVersion): void;
  sales(): YearSale[];
}

export function stratumText({ sector, level }: Stratum): string {
  return `${sector}/${level}`;
}

export function substanceKey({ atc5, route, salt, combination }: Substance): string {
  return [atc5, route, salt, combination].join('|');
}

function addTo(sums: Map<string, YearSale>, sale: YearSale): void {
  const item = sale.product?.key ?? substanceKey(sale.substance);
  const key = `${stratumText(sale)}|${sale.population}|${sale.result.leftOut}|${item}`;
  const known = sums.get(key);
  if (!known) return void sums.set(key, sale);
  known.packages =
    known.packages === null || sale.packages === null ? null : known.packages + sale.packages;
  known.ddd += sale.ddd;
  known.isEstimated ||= sale.isEstimated;
  known.isWidened ||= sale.isWidened;
}

/** The fewest widenings after which no two of the strata overlap. */
function coverStrata(strata: readonly Stratum[]): Stratum[] {
  let covers: Stratum[] = [];
  for (const stratum of strata) {
    let cover = stratum;
    for (let met; (met = covers.find((one) => strataOverlap(one, cover)));) {
      const { sector, level } = met;
      covers = covers.toSpliced(covers.indexOf(met), 1);
      cover = {
        sector: sector === cover.sector ? sector : 'GLO',
        level: level === cover.level ? level : 'T',
      };
    }
    covers.push(cover);
  }
  return covers;
}

/**
 * One province may report a total where another reports levels. WHO's tool has no provinces and
 * would take the total alone, so such sales are summed under the stratum that holds both.
 */
function widenOverlaps(sales: readonly YearSale[]): YearSale[] {
  const sums = new Map<string, YearSale>();
  for (const ofClass of groupBy(sales, (sale) => sale.atcClass).values()) {
    const covers = coverStrata(ofClass);
    for (const sale of ofClass) {
      const { sector, level } = covers.find((one) => strataOverlap(one, sale)) ?? sale;
      const isWidened = sector !== sale.sector || level !== sale.level;
      addTo(sums, { ...sale, sector, level, isWidened });
    }
  }
  return [...sums.values()];
}

/**
 * Sums a year's counted rows as WHO's files hold them: without sources, months or provinces. Each
 * source is scaled from its own days to 365, which keeps the DID.
 */
export function createYearSales(termsOf: TermsOf): SalesSum {
  const sums = new Map<string, YearSale>();
  const products = new Map<string, SoldProduct>();

  function soldProduct(row: ProductRow, atc5: string, version?: ProductVersion): SoldProduct {
    const content = DOSED_FIELDS.map((field) => (field === 'atc5' ? atc5 : row[field]));
    const key = `${content.join('|')}\n${row.productId}`;
    return getOrCreate(products, key, () => ({
      ...productOf(row),
      atc5,
      key,
      registryId: version?.registryId ?? null,
      since: version?.fromMonth ?? String(row.year),
    }));
  }

  return {
    add(row, result, version): void {
      const { source, year, sector, provinceId, route, salt, combination } = row;
      const { atc5, amClass } = result;
      for (const level of row.levels) {
        const terms = termsOf({ source, year, sector, level, provinceId, atc5, amClass });
        if (terms.counting !== 'counted') continue;
        const scale = DAYS_PER_YEAR / daysIn(terms.reportedMonths);
        const packages = row.packages[level];
        addTo(sums, {
          year,
          sector,
          level,
          atcClass: atcClassOf(atc5),
          substance: { atc5, route, salt, combination },
          product: row.kind === 'product' ? soldProduct(row, atc5, version) : null,
          result,
          packages: packages === null ? null : packages * scale,
          ddd: (dddOfRecord(row, result, level) ?? 0) * scale,
          population: terms.population,
          isEstimated: terms.reportedMonths !== WHOLE_YEAR,
          isWidened: false,
        });
      }
    },
    sales: () => widenOverlaps([...sums.values()]),
  };
}
