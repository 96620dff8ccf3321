import { DETAIL_COLUMNS, periodText, WHOLE_YEAR } from '@amc-portal/amc-core';
import type { Counting, Level, ProductRow, RowResult } from '@amc-portal/amc-core';
import type { CsvCell } from '../../platform';
import type { VisibleSubmission } from '../charts/visibleSubmissions';

export interface ProductLine {
  submission: VisibleSubmission;
  row: ProductRow;
  result: RowResult;
  isEntry: boolean;
  province: string | undefined;
  substance: string | null;
  ddd: number | null;
  did: number | null;
  /** `partly` where one of its levels counts and another does not. */
  counting: Counting | 'partly';
  /** A piece of the year's basis. Only its first lines have one. */
  basis: string | undefined;
}

type Column = (line: ProductLine) => CsvCell;

/** An amount that is unavailable, redundant or replaced would count again in the next upload. */
function packagesAt(level: Level): Column {
  return ({ row }) =>
    row.levels.includes(level) || row.packages[level] === 0 ? row.packages[level] : null;
}

const DETAILS = DETAIL_COLUMNS.map((name): [string, Column] => [
  name.toLowerCase(),
  ({ row }) => row.details?.[name],
]);

/** The long product table, then the results, with which an upload compares its own. */
export const PRODUCT_COLUMNS: Record<string, Column> = {
  country: ({ submission }) => submission.country,
  year: ({ row }) => row.year,
  product_id: ({ row }) => row.productId,
  label: ({ row }) => row.label,
  packsize: ({ row }) => row.packsize,
  route_admin: ({ row }) => row.route,
  strength: ({ row }) => row.strength,
  strength_unit: ({ row }) => row.strengthUnit,
  concentration_volume: ({ row }) => row.concentrationVolume,
  volume: ({ row }) => row.volume,
  atc5: ({ row }) => row.atc5,
  salt: ({ row }) => row.salt,
  combination: ({ row }) => row.combination,
  ...Object.fromEntries(DETAILS),
  province: ({ province }) => province,
  sector: ({ row }) => row.sector,
  total_packages: packagesAt('T'),
  community_packages: packagesAt('C'),
  hospital_packages: packagesAt('H'),
  current_atc5: ({ result }) => result.atc5,
  substance: ({ substance }) => substance,
  am_class: ({ result }) => result.amClass,
  aware: ({ result }) => result.aware,
  ddd_per_package: ({ result }) => result.dddPerUnit,
  ddd: ({ ddd }) => ddd,
  did: ({ did }) => did,
  left_out: ({ result }) => result.leftOut,
  source: ({ isEntry }) => (isEntry ? 'entry' : 'upload'),
  status: ({ submission }) => submission.status,
  index_year: ({ submission }) => submission.index_year,
  period: ({ row }) => (row.months === WHOLE_YEAR ? null : periodText(row.year, row.months)),
  source_name: ({ row }) => row.source,
  counting: ({ counting }) => counting,
  edition_id: ({ submission }) => submission.edition_id,
  year_basis: ({ basis }) => basis,
};
