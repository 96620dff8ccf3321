import { randomInt, randomLcg } from 'd3-random';
import { inventProduct } from './inventSales';

export const PRODUCT_COUNT = 2500;

/** Who sends a month's file, and for where. */
export interface Senders {
  country: string;
  sources: string[];
  /** Empty text stands for the whole country. */
  provinces: string[];
}

/** The sums are worked out here, without the portal's code or tables. */
export interface Month {
  csv: string;
  rows: number;
  /** The rows that have a DDD. */
  countedRows: number;
  ddd: number;
  largestDdd: number;
}

const DESCRIPTION = [
  ...['PRODUCT_ID', 'LABEL', 'PACKSIZE', 'ROUTE_ADMIN', 'STRENGTH', 'STRENGTH_UNIT'],
  ...['CONCENTRATION_VOLUME', 'VOLUME', 'ATC5'],
];
const SALE = ['COUNTRY', 'YEAR', 'PERIOD', 'SOURCE', 'PROVINCE', 'SECTOR'];

function seeded(seed: number): (below: number) => number {
  const draw = randomInt.source(randomLcg(seed));
  return (below) => draw(below)();
}

const random = seeded(PRODUCT_COUNT);
const PRODUCTS = Array.from({ length: PRODUCT_COUNT }, (_, index) => inventProduct(index, random));

/** Every source sells every product in every province, at two levels. */
export function inventMonth(
  { country, sources, provinces }: Senders,
  year: number,
  month: number,
): Month {
  const draw = seeded(year * 12 + month);
  const period = `${year}-${String(month).padStart(2, '0')}`;
  const lines = [[...DESCRIPTION, ...SALE, 'COMMUNITY_PACKAGES', 'HOSPITAL_PACKAGES'].join()];
  const sums = { countedRows: 0, ddd: 0, largestDdd: 0 };
  for (const { cells, dddPerPackage } of PRODUCTS) {
    const description = DESCRIPTION.map((column) => cells[column]).join();
    for (const source of sources) {
      for (const province of provinces) {
        const [community, hospital] = [1 + draw(60), 1 + draw(6)];
        const sale = [country, year, period, source, province, 'PRI', community, hospital];
        lines.push([description, ...sale].join());
        const ddd = (community + hospital) * dddPerPackage;
        sums.countedRows += Number(ddd > 0);
        sums.ddd += ddd;
        sums.largestDdd = Math.max(sums.largestDdd, ddd);
      }
    }
  }
  return { csv: lines.join('\r\n'), rows: lines.length - 1, ...sums };
}
