import type { Level } from '../../codes/codes';

export const PACKAGES_COLUMNS: Record<Level, string> = {
  T: 'TOTAL_PACKAGES',
  C: 'COMMUNITY_PACKAGES',
  H: 'HOSPITAL_PACKAGES',
};

export const BY_LEVEL_COLUMNS = Object.values(PACKAGES_COLUMNS);

export const REQUIRED_FOR_SUBSTANCES = ['COUNTRY', 'ATC5', 'DDD'];

export const REQUIRED_FOR_PRODUCTS = [
  'COUNTRY',
  'PRODUCT_ID',
  'LABEL',
  'PACKSIZE',
  'ROUTE_ADMIN',
  'STRENGTH',
  'STRENGTH_UNIT',
  'ATC5',
];

/** A product's columns that are stored but change no figure. */
export const DETAIL_COLUMNS = [
  'PAEDIATRIC_PRODUCT',
  'FORM',
  'PRODUCT_NAME',
  'INGREDIENTS',
  'PRODUCT_ORIGIN',
  'MANUFACTURER_COUNTRY',
  'MARKET_AUTH_HOLDER',
  'GENERICS',
  'YEAR_AUTHORIZATION',
  'YEAR_WITHDRAWAL',
];

export const MEASURE_COLUMNS = ['PACKSIZE', 'STRENGTH', 'CONCENTRATION_VOLUME', 'VOLUME'];

export const PERIOD_COLUMNS = ['PERIOD', 'MONTH'];

/** The first that a table has counts: in the product extract, `source` is upload or entry. */
export const SOURCE_COLUMNS = ['SOURCE_NAME', 'SOURCE'];

const SHARED_COLUMNS = [
  ...['YEAR', 'SALT', 'COMBINATION', 'SECTOR', 'LEVEL', 'PROVINCE', 'PACKAGES'],
  ...PERIOD_COLUMNS,
  ...SOURCE_COLUMNS,
];

export const SUBSTANCE_COLUMNS = [
  ...REQUIRED_FOR_SUBSTANCES,
  ...SHARED_COLUMNS,
  'ROUTE_ADMIN',
  'ATC_VERSION',
];

export const PRODUCT_COLUMNS = [
  ...REQUIRED_FOR_PRODUCTS,
  ...SHARED_COLUMNS,
  'CONCENTRATION_VOLUME',
  'VOLUME',
  ...BY_LEVEL_COLUMNS,
  ...DETAIL_COLUMNS,
];

export const CONSUMPTION_HEADERS: readonly string[] = [
  ...new Set([...PRODUCT_COLUMNS, ...SUBSTANCE_COLUMNS]),
];
