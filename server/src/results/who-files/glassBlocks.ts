import {
  DEFAULT_SALT,
  groupBy,
  listProducts,
  stratumText,
  substanceKey,
} from '@amc-portal/amc-core';
import type { YearSale } from '@amc-portal/amc-core';
import type { GlassDetail } from '@amc-portal/shared-sdk/contract';
import type { WrittenCell } from '../../platform';
import { productCells, sumOf } from './productCells';

export interface GlassColumn {
  header: string;
  /** What a blank's header must hold, in lower case and with spaces for `_`. */
  words: RegExp;
  /** The key in a line. Null for a column that is left alone. */
  key: string | null;
}

export interface GlassBlock {
  sheet: string;
  /** From 0. */
  headerRow: number;
  /** From column A on. */
  placed: GlassColumn[];
  /** After those, in an order that the server sets. The header is their name and their key. */
  named: string[];
  lines: Record<string, WrittenCell>[];
}

export interface GlassContent {
  country: string;
  year: number;
  indexYear: number;
  sales: readonly YearSale[];
}

export const GLASS_SHEETS: Record<GlassDetail, [string, ...string[]]> = {
  product: ['TEI Instances', '(1) AMC - Raw Product Consumpti'],
  substance: ['Data Entry'],
};

const DATA_STATUS = 1;

const filled = (header: string, key: string, words: RegExp): GlassColumn => ({
  header,
  key,
  words,
});
const untouched = (header: string): GlassColumn => ({ header, key: null, words: /^/ });

const ORG_UNIT = filled('Org Unit', 'country', /\borg/);
const ROW_ID = filled('TEI id', 'rowId', /\b(?:tei|id)\b/);
const DATE = filled('Date', 'date', /date/);

const REGISTER = [
  ROW_ID,
  ORG_UNIT,
  untouched('Geometry'),
  filled('Enrollment Date', 'date', /enrol/),
  filled('Incident Date', 'date', /incid/),
  filled('Product id', 'PRODUCT_ID', /product id/),
  filled('Product name', 'PRODUCT_NAME', /name/),
  filled('Label', 'LABEL', /label/),
  filled('Package size', 'PACKSIZE', /size/),
  filled('Strength', 'STRENGTH', /strength(?! unit)/),
  filled('Strength unit', 'STRENGTH_UNIT', /unit/),
  filled('Concentration volume', 'CONCENTRATION_VOLUME', /conc/),
  filled('Volume', 'VOLUME', /^(?!.*conc).*volume/),
  filled('ATC Code', 'ATC5', /atc/),
  filled('Combination Code', 'COMBINATION', /combination/),
  filled('Route of administration', 'ROUTE_ADMIN', /route/),
  filled('Salt', 'SALT', /salt/),
  filled('Is it a paediatric product?', 'PAEDIATRIC_PRODUCT', /pa?ediatric/),
  filled('Form', 'FORM', /form/),
  filled('Ingredients', 'INGREDIENTS', /ingredient/),
  filled('Origin', 'PRODUCT_ORIGIN', /origin/),
  filled('Manufacturer country', 'MANUFACTURER_COUNTRY', /manufactur/),
  filled('Marketing authorization holder', 'MARKET_AUTH_HOLDER', /holder/),
  filled('Is it a generic product?', 'GENERICS', /generic/),
  filled('Authorization year', 'YEAR_AUTHORIZATION', /^(?=.*year).*authori/),
  filled('Withdrawal year', 'YEAR_WITHDRAWAL', /withdraw/),
  filled('Data status', 'status', /status/),
];

const PACKAGES = [
  untouched('Event id'),
  ROW_ID,
  untouched('Options'),
  DATE,
  filled('health_sector_manual', 'sector', /sector/),
  filled('health_level_manual', 'level', /level/),
  filled('packages_det', 'packages', /package/),
  filled('data_status_manual', 'status', /status/),
];

const EVENT = [
  filled('Event id', 'eventId', /\b(?:event|id)\b/),
  ORG_UNIT,
  ...['Latitude', 'Longitude', 'Options'].map(untouched),
  DATE,
];

const SUBSTANCE_FIELDS = [
  ...['atc', 'route_admin', 'salt', 'combination', 'packages', 'ddds', 'atc_version', 'tons'],
  ...['data_status', 'health_sector', 'health_level'],
].map((name) => `${name}_manual`);

function answerOf(cell: WrittenCell): string {
  if (/^y(?:es)?$/i.test(String(cell))) return 'YES';
  return /^no?$/i.test(String(cell)) ? 'NO' : 'UNK';
}

function productBlocks({ country, year, sales }: GlassContent): GlassBlock[] {
  const products = listProducts(sales);
  const common = (id: string): Record<string, WrittenCell> => ({
    rowId: `${country}:${id}`,
    country,
    date: `${year}-01-01`,
    status: DATA_STATUS,
  });
  const register = products.map(({ id, product }) => {
    const cells = productCells(id, product);
    return {
      ...cells,
      ...common(id),
      SALT: product.salt ?? DEFAULT_SALT,
      PAEDIATRIC_PRODUCT: answerOf(cells.PAEDIATRIC_PRODUCT),
      GENERICS: answerOf(cells.GENERICS),
      MANUFACTURER_COUNTRY: product.details?.MANUFACTURER_COUNTRY?.toUpperCase(),
    };
  });
  const packages = products.flatMap(({ id, sales: own }) =>
    [...groupBy(own, stratumText).values()].map((some) => ({
      ...common(id),
      sector: some[0]?.sector,
      level: some[0]?.level,
      packages: sumOf(some.map((one) => one.packages)),
    })),
  );
  const [first, second = ''] = GLASS_SHEETS.product;
  return [
    { sheet: first, headerRow: 4, placed: REGISTER, named: [], lines: register },
    { sheet: second, headerRow: 1, placed: PACKAGES, named: [], lines: packages },
  ];
}

/** Unit doses and units of activity have no weight. */
function tonnesOf({ ddd, result: { dose } }: YearSale): number | null {
  return dose?.unit === 'G' ? (ddd * dose.value) / 1e6 : null;
}

function substanceBlock({ country, year, indexYear, sales }: GlassContent): GlassBlock {
  const groups = groupBy(sales, (sale) => `${substanceKey(sale.substance)}|${stratumText(sale)}`);
  const lines = [...groups]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([, some]) => {
      const { substance, sector, level } = some[0] as YearSale;
      return {
        country,
        date: `${year}-01-01`,
        atc_manual: substance.atc5,
        route_admin_manual: substance.route,
        salt_manual: substance.salt ?? DEFAULT_SALT,
        combination_manual: substance.combination,
        packages_manual: sumOf(some.map((one) => one.packages)),
        ddds_manual: sumOf(some.map((one) => one.ddd)),
        atc_version_manual: indexYear,
        tons_manual: sumOf(some.map(tonnesOf)),
        data_status_manual: DATA_STATUS,
        health_sector_manual: sector,
        health_level_manual: level,
      };
    });
  const [sheet] = GLASS_SHEETS.substance;
  return { sheet, headerRow: 4, placed: EVENT, named: SUBSTANCE_FIELDS, lines };
}

export function glassBlocks(detail: GlassDetail, content: GlassContent): GlassBlock[] {
  return detail === 'product' ? productBlocks(content) : [substanceBlock(content)];
}
