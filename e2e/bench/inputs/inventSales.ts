import { randomInt, randomLcg } from 'd3-random';
import { SUBSTANCES } from './substances';

export const LAST_YEAR = 2023;
export const POPULATION = 30_000_000;
export const SECTORS = ['PUB', 'PRI'];

export type Cells = Record<string, string | number | undefined>;

/** A product in one sector. */
export interface SalesLine {
  /** By column name. */
  cells: Cells;
  years: { year: number; community: number; hospital: number }[];
}

export interface Sales {
  country: string;
  years: number[];
  lines: SalesLine[];
  /** One for each product, sector and year. */
  rows: number;
  /** Worked out here, without the portal's code or tables. */
  dddByYear: Map<number, number>;
}

type Random = (below: number) => number;

const SYLLABLES = 'ba ce di fo gu ka le mi no pu ra se ti vo xa zy'.split(' ');

export function inventProduct(
  index: number,
  random: Random,
): { cells: Cells; dddPerPackage: number } {
  const pick = <Item>(items: readonly Item[]): Item => items[random(items.length)] as Item;
  const [atc5, name, route, gramsPerDdd] =
    SUBSTANCES[index % SUBSTANCES.length] ?? pick(SUBSTANCES);
  const isSyrup = route === 'O' && random(6) === 0;
  const brand = Array.from({ length: 3 }, () => pick(SYLLABLES)).join('');
  const milligrams = pick([100, 125, 200, 250, 400, 500, 1000]);
  const packsize = isSyrup ? 1 : pick([1, 5, 6, 10, 14, 20, 28, 100]);
  const volume = isSyrup ? pick([30, 60, 100]) : undefined;
  const isInGrams = route === 'P' && milligrams >= 500;
  const cells = {
    PRODUCT_ID: `P${String(index).padStart(5, '0')}`,
    LABEL: `${brand} ${milligrams}mg x${packsize}`,
    PACKSIZE: packsize,
    ROUTE_ADMIN: route,
    STRENGTH: isInGrams ? milligrams / 1000 : milligrams,
    STRENGTH_UNIT: isInGrams ? 'G' : 'MG',
    CONCENTRATION_VOLUME: volume && 5,
    VOLUME: volume,
    ATC5: atc5,
    PAEDIATRIC_PRODUCT: isSyrup ? 'YES' : 'NO',
    FORM: isSyrup ? 'Syrup' : { O: 'Tab', P: 'Vial', R: 'Supp' }[route],
    PRODUCT_NAME: brand,
    INGREDIENTS: name,
    MANUFACTURER_COUNTRY: pick(['IND', 'CHN', 'BGD', 'DEU', 'EGY']),
  };
  const grams = (milligrams / 1000) * packsize * (volume ? volume / 5 : 1);
  return { cells, dddPerPackage: gramsPerDdd ? grams / gramsPerDdd : 0 };
}

/**
 * Every product sells in both sectors in every year. The country and the size are the seed.
 * `growth` multiplies the community's packages.
 */
export function inventSales(
  country: string,
  productCount: number,
  yearCount: number,
  growth = 1,
): Sales {
  const draw = randomInt.source(randomLcg(parseInt(country, 36) + productCount));
  const random: Random = (below) => draw(below)();
  const years = Array.from({ length: yearCount }, (_, index) => LAST_YEAR - yearCount + 1 + index);
  const dddByYear = new Map<number, number>();
  const lines = Array.from({ length: productCount }, (_, index) => {
    const { cells, dddPerPackage } = inventProduct(index, random);
    return SECTORS.map((SECTOR) => ({
      cells: { ...cells, COUNTRY: country, SECTOR },
      years: years.map((year) => {
        const [community, hospital] = [growth * (1 + random(9000)), 1 + random(900)];
        dddByYear.set(year, (dddByYear.get(year) ?? 0) + (community + hospital) * dddPerPackage);
        return { year, community, hospital };
      }),
    }));
  }).flat();
  return { country, years, lines, rows: lines.length * yearCount, dddByYear };
}
