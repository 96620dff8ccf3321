import { createHash } from 'node:crypto';
import {
  DAYS_PER_YEAR,
  daysIn,
  groupBy,
  listMonths,
  monthsIn,
  periodText,
  WHOLE_YEAR,
} from '@amc-portal/amc-core';
import type { Months } from '@amc-portal/amc-core';
import { FIRST_YEAR, LAST_YEAR, populationOf, yearsOf } from './countries';
import type { DemoCountry, DemoSource } from './countries';
import { LEFT_OUT_PRODUCT, PRODUCTS } from './products';
import type { DemoProduct } from './products';

const HEADER =
  'COUNTRY,YEAR,PERIOD,SOURCE,PROVINCE,SECTOR,PRODUCT_ID,LABEL,PACKSIZE,ROUTE_ADMIN,STRENGTH,STRENGTH_UNIT,ATC5,' +
  'COMMUNITY_PACKAGES,HOSPITAL_PACKAGES';
const PANDEMIC_DIP: Record<number, number> = { 2020: 0.88, 2021: 0.94 };
// Some of what is imported is still in stock, or has expired.
const IMPORTS_PER_SALE = 1.04;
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

/** The part of a year's sales that falls to these months. Use peaks in winter. */
function seasonShare(months: Months): number {
  if (months === WHOLE_YEAR) return 1;
  return listMonths(months).reduce((sum, month) => {
    const days = daysIn(monthsIn({ first: month, last: month }));
    return sum + (days / DAYS_PER_YEAR) * (1 + 0.12 * Math.cos(((month - 1) * Math.PI) / 6));
  }, 0);
}

/** What one source sends for one period. */
interface Delivery {
  year: number;
  months: Months;
  source?: DemoSource;
}

function linesOf(demo: DemoCountry, { year, months, source }: Delivery): (string | number)[][] {
  const isCrossCheck = source !== undefined && !source.sector;
  const country = isCrossCheck ? { ...demo, provinces: undefined } : demo;
  const scale =
    seasonShare(months) * (source?.marketShare ?? 1) * (isCrossCheck ? IMPORTS_PER_SALE : 1);
  const counted = PRODUCTS.flatMap((product, index) => {
    const packages = nationalPackages(country, year, product) * scale;
    const hospital = HOSPITAL_SHARE[product.route];
    return placesOf(country, product).map(([province, sector, share]) => [
      ...[province, sector, ...productCells(product, index)],
      ...[1 - hospital, hospital].map((part) => Math.round(packages * share * part)),
    ]);
  });
  const [province = ''] = Object.keys(country.provinces ?? {});
  const few = Math.round(
    country.millions * 300 * scale * vary(0.3, country.iso3, year, 'left out'),
  );
  const leftOut = [province, 'PUB', ...productCells(LEFT_OUT_PRODUCT, PRODUCTS.length), few, few];
  return (isCrossCheck ? counted : [...counted, leftOut])
    .filter(([, sector]) => sector === (source?.sector ?? sector))
    .map((cells) => [country.iso3, year, periodText(year, months), source?.name ?? '', ...cells]);
}

function periods(length: number, count = 12 / length): Months[] {
  return Array.from({ length: count }, (_, index) =>
    monthsIn({ first: index * length + 1, last: (index + 1) * length }),
  );
}

/** A year with gaps is compared with the same months of the year before, so that one is split too. */
function periodsOf({ lastQuarter }: DemoCountry, year: number, source?: DemoSource): Months[] {
  if (year === LAST_YEAR && source?.kind === 'wholesaler') return periods(1);
  if (year === LAST_YEAR && lastQuarter) return periods(3, lastQuarter);
  return year === LAST_YEAR - 1 && (lastQuarter || source?.lastMonth) ? periods(3) : [WHOLE_YEAR];
}

function hasSales({ year, months, source }: Delivery): boolean {
  const { lastMonth = 12, nilMonth } = source ?? {};
  return (
    year < LAST_YEAR || listMonths(months).every((one) => one <= lastMonth && one !== nilMonth)
  );
}

/** A country's CSV files in the order of their upload: the tier that comes first is the one that counts. */
export function inventSales(country: DemoCountry): File[] {
  const { iso3, sources } = country;
  const sellers = sources?.filter(({ sector }) => sector) ?? [undefined];
  const deliveries = yearsOf(country)
    .flatMap((year) =>
      sellers.flatMap((source) =>
        periodsOf(country, year, source).map((months) => ({ year, months, source })),
      ),
    )
    .filter(hasSales);
  const imports = (sources ?? [])
    .filter(({ sector }) => !sector)
    .flatMap((source) =>
      [LAST_YEAR - 1, LAST_YEAR].map((year) => ({ year, months: WHOLE_YEAR, source })),
    );

  const files = groupBy<Delivery, string>(
    [...deliveries, ...imports],
    ({ year, months, source }) => {
      if (source && !source.sector) return `imports-${iso3}`;
      return source?.kind === 'wholesaler' && year === LAST_YEAR
        ? `sales-${iso3}-${periodText(year, months)}`
        : `sales-${iso3}`;
    },
  );
  return Array.from(files, ([name, own]) => {
    const lines = own.flatMap((delivery) => linesOf(country, delivery));
    return new File(
      [[HEADER, ...lines.map((cells) => cells.join())].join('\n')],
      `invented-${name}.csv`,
    );
  });
}
