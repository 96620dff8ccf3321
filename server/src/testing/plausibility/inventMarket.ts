import { calculateProduct, WHOLE_YEAR } from '@amc-portal/amc-core';
import type { Product, ProductRow, YearFacts } from '@amc-portal/amc-core';
import type { Chance } from './chance';
import { nationalPopulation, type Tools, yearsOfRows } from './cleanYears';

type Form = 'tablets' | 'vials' | 'suspension';

/** Invented: each substance's weight in the market, and the strengths in mg that it is sold in. */
const SUBSTANCES: [atc5: string, weight: number, form: Form, strengths: number[]][] = [
  ['J01CA04', 18, 'tablets', [250, 500, 1000]],
  ['J01CA04', 5, 'suspension', [125, 250]],
  ['J01FA10', 12, 'tablets', [250, 500]],
  ['J01AA02', 10, 'tablets', [100]],
  ['J01MA02', 10, 'tablets', [250, 500, 750]],
  ['P01AB01', 7, 'tablets', [200, 400]],
  ['J01DD08', 6, 'tablets', [200, 400]],
  ['J01DD08', 3, 'suspension', [100]],
  ['J01DD04', 6, 'vials', [250, 500, 1000]],
  ['J01DB01', 4, 'tablets', [250, 500]],
  ['J01DC02', 4, 'tablets', [250, 500]],
  ['J01MA12', 4, 'tablets', [250, 500]],
  ['J01FA09', 3, 'tablets', [250, 500]],
  ['J01XE01', 2, 'tablets', [50, 100]],
  ['J01CA01', 2, 'vials', [500, 1000]],
  ['J01DH02', 1, 'vials', [500, 1000]],
  ['J01XX08', 1, 'tablets', [600]],
];
const PACKS = { tablets: [6, 10, 10, 14, 20, 21, 30, 100], vials: [1, 1, 10, 50], suspension: [1] };
const YEARS = [2022, 2023];
const PEOPLE = 12_345_678;
const DID = 18;

/** Two years of invented sales: a few leading brands, a long tail, and some that come and go. */
export function inventMarket(chance: Chance, tools: Tools): YearFacts[] {
  const offers = SUBSTANCES.flatMap((substance) => {
    const brands = Math.ceil(substance[1] * 0.7) + 1;
    return Array.from({ length: brands }, () => ({
      product: inventProduct(substance, chance, tools),
      weight: (substance[1] / brands) * chance.spread(0.8),
    }));
  });
  const totalWeight = offers.reduce((sum, { weight }) => sum + weight, 0);
  const rows = offers.flatMap(({ product, weight }, index) => {
    const share = weight / totalWeight;
    const { dddPerUnit } = calculateProduct(product, tools.reference);
    const packages = (share * DID * PEOPLE * 0.365) / (dddPerUnit ?? NaN);
    const absentYear = share < 0.01 && chance.next() < 0.2 ? chance.pick(YEARS) : null;
    return YEARS.filter((year) => year !== absentYear).flatMap((year) =>
      rowsOf({ ...product, productId: `P${index}` }, year, packages * chance.spread(0.15), chance),
    );
  });
  const populations = YEARS.map((year) => nationalPopulation(year, PEOPLE));
  return yearsOfRows(rows, populations, tools);
}

function inventProduct(
  [atc5, , form, strengths]: (typeof SUBSTANCES)[number],
  chance: Chance,
  { reference }: Tools,
): Omit<Product, 'productId'> {
  const [milligrams, packsize] = [chance.pick(strengths), chance.pick(PACKS[form])];
  const volume = form === 'suspension' ? chance.pick([60, 100]) : null;
  const isInGrams = form !== 'suspension' && chance.next() < 0.3;
  const strength = isInGrams ? `${milligrams / 1000} g` : `${milligrams} mg`;
  const rest = volume ? `/5 ml ${form} ${volume} ml` : ` ${form} x ${packsize}`;
  return {
    label: `${reference.atcName(atc5)} ${strength}${rest}`,
    atc5,
    route: form === 'vials' ? 'P' : 'O',
    salt: null,
    combination: null,
    packsize,
    strength: isInGrams ? milligrams / 1000 : milligrams,
    strengthUnit: isInGrams ? 'G' : 'MG',
    concentrationVolume: volume && 5,
    volume,
    details: null,
  };
}

function rowsOf(product: Product, year: number, packages: number, chance: Chance): ProductRow[] {
  const hospital = product.route === 'P' ? 0.85 : 0.1;
  return (['PUB', 'PRI'] as const).map((sector) => {
    const sold = (packages / 2) * chance.spread(0.1);
    return {
      ...product,
      kind: 'product',
      sheet: null,
      rowNumber: null,
      lineMark: null,
      source: '',
      year,
      months: WHOLE_YEAR,
      sector,
      provinceId: null,
      packages: { T: null, C: Math.ceil(sold * (1 - hospital)), H: Math.ceil(sold * hospital) },
      quantity: null,
      levels: ['C', 'H'],
    };
  });
}
