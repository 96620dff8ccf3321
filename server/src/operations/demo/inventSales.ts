import { createHash } from 'node:crypto';
import { FIRST_YEAR, populationOf, yearsOf } from './countries';
import type { DemoCountry } from './countries';
import { LEFT_OUT_PRODUCT, PRODUCTS } from './products';
import type { DemoProduct } from './products';

const HEADER =
  'COUNTRY,YEAR,PROVINCE,SECTOR,PRODUCT_ID,LABEL,PACKSIZE,ROUTE_ADMIN,STRENGTH,STRENGTH_UNIT,ATC5,' +
  'COMMUNITY_PACKAGES,HOSPITAL_PACKAGES';
const PANDEMIC_DIP: Record<number, number> = { 2020: 0.88, 2021: 0.94 };
const HOSPITAL_SHARE = { O: 0.08, P: 0.85 };

/** A factor within `spread` of 1, always the same for the same seed. */
function vary(spread: number, ...seed: (string | number)[]): number {
  const chance = createHash('sha256').update(seed.join()).digest().readUInt32BE() / 2 ** 32;
  return 1 + spread * (2 * chance - 1);
}

/** The part of the whole that falls to an item. */
function shareAmong<Item>(items: Item[], item: Item, weigh: (item: Item) => number): number {
  return weigh(item) / items.reduce((sum, one) => sum + weigh(one), 0);
}

function nationalPackages(country: DemoCountry, year: number, product: DemoProduct): number {
  const { iso3 } = country;
  const age = year - FIRST_YEAR;
  const trend = vary(0.02, iso3, 'trend') ** age * (PANDEMIC_DIP[year] ?? 1);
  const did = country.did * trend * vary(0.025, iso3, year);
  const access = (country.access + age * 0.007 * vary(1, iso3)) * vary(0.02, iso3, year, 'access');
  const share = shareAmong(
    PRODUCTS.filter(({ isAccess }) => isAccess === product.isAccess),
    product,
    ({ weight, label }) => weight * vary(0.5, iso3, label) * vary(0.08, iso3, label, year),
  );
  const ddd = (did * populationOf(country, year) * 365) / 1000;
  return (ddd * (product.isAccess ? access : 1 - access) * share) / product.dddPerPackage;
}

/** How a product's packages spread over provinces and sectors. */
function placesOf(country: DemoCountry, product: DemoProduct): [string, string, number][] {
  const provinces = Object.entries(country.provinces ?? { '': 1 });
  const publicShare = country.isPublicOnly
    ? 1
    : (product.isAccess ? 0.45 : 0.3) * vary(0.3, country.iso3, 'public');
  const sectors = Object.entries({ PUB: publicShare, PRI: 1 - publicShare });
  return provinces.flatMap((province) => {
    const share = shareAmong(
      provinces,
      province,
      ([code, people]) => people * vary(0.2, code) * vary(0.15, code, String(product.isAccess)),
    );
    return sectors
      .filter(([, part]) => part > 0)
      .map(([sector, part]): [string, string, number] => [province[0], sector, share * part]);
  });
}

// The prefix of the id is what makes every page mark the figures as invented.
function productCells(product: typeof LEFT_OUT_PRODUCT, index: number): (string | number)[] {
  const { label, packsize, route, milligrams, atc5 } = product;
  return [`INVENTED-${101 + index}`, label, packsize, route, milligrams, 'MG', atc5];
}

function linesOf(country: DemoCountry, year: number): (string | number)[][] {
  const counted = PRODUCTS.flatMap((product, index) => {
    const packages = nationalPackages(country, year, product);
    const hospital = HOSPITAL_SHARE[product.route];
    return placesOf(country, product).map(([province, sector, share]) => [
      ...[province, sector, ...productCells(product, index)],
      ...[1 - hospital, hospital].map((part) => Math.round(packages * share * part)),
    ]);
  });
  const [province = ''] = Object.keys(country.provinces ?? {});
  const few = Math.round(country.millions * 300 * vary(0.3, country.iso3, year, 'left out'));
  const leftOut = [province, 'PUB', ...productCells(LEFT_OUT_PRODUCT, PRODUCTS.length), few, few];
  return [...counted, leftOut].map((cells) => [country.iso3, year, ...cells]);
}

/** A country's product table for all its years, as CSV. */
export function inventSales(country: DemoCountry): string {
  const lines = yearsOf(country).flatMap((year) => linesOf(country, year));
  return [HEADER, ...lines.map((cells) => cells.join())].join('\n');
}
