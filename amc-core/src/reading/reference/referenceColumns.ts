import { AM_CLASSES, ATC_CLASSES } from '../../codes/codes';
import type { TableName } from '../../reference/tables';

export type ColumnKind =
  | 'text'
  /** A code that the table itself defines. */
  | 'code'
  /** An ATC code of any level. */
  | 'atc'
  | 'atc5'
  | 'combination'
  | 'route'
  | 'unit'
  | 'salt'
  | 'choice'
  /** A number above 0. */
  | 'number'
  | 'year'
  | 'flag';

export interface ReferenceColumn {
  /** The header in a file. In lower case, it is the field of the table's lines. */
  name: string;
  kind: ColumnKind;
  required: boolean;
  choices?: readonly string[];
  /** Worked out from the line's code where a file leaves it empty. */
  derived?: boolean;
}

type Extras = Pick<ReferenceColumn, 'choices' | 'derived'>;

function required(name: string, kind: ColumnKind, extras?: Extras): ReferenceColumn {
  return { name, kind, required: true, ...extras };
}

function optional(name: string, kind: ColumnKind, extras?: Extras): ReferenceColumn {
  return { name, kind, required: false, ...extras };
}

export const REFERENCE_COLUMNS: Record<TableName, readonly ReferenceColumn[]> = {
  atc: [
    required('CODE', 'atc'),
    required('NAME', 'text'),
    optional('LEVEL', 'number', { derived: true }),
    optional('ATC_CLASS', 'choice', { choices: ATC_CLASSES, derived: true }),
    optional('AM_CLASS', 'choice', { choices: AM_CLASSES, derived: true }),
  ],
  ddd: [
    required('ATC5', 'atc5'),
    required('ROA', 'route'),
    optional('SALT', 'salt'),
    required('DDD', 'number'),
    required('DDD_UNIT', 'unit'),
    optional('NOTES', 'text'),
  ],
  aware: [
    required('ATC5', 'atc5'),
    optional('ROA', 'route'),
    required('AWR', 'choice', { choices: ['A', 'W', 'R'] }),
  ],
  combinations: [
    required('COMB_CODE', 'combination'),
    required('ATC5', 'atc5'),
    optional('FORM', 'text'),
    required('ROUTE', 'route'),
    optional('SUBSTANCES', 'text'),
    required('DDD', 'number'),
    required('DDD_UNIT', 'unit'),
    optional('DDD_INFO', 'text'),
    optional('EXAMPLE', 'text'),
  ],
  conversions: [
    required('ATC5', 'atc5'),
    required('ROA', 'route'),
    optional('SALT', 'salt'),
    required('UNIT_FROM', 'unit'),
    required('UNIT_TO', 'unit'),
    required('FACTOR', 'number'),
  ],
  units: [
    required('UNIT', 'code'),
    required('UNIT_FAMILY', 'choice', { choices: ['GRAM', 'INTERNATIONAL_UNIT', 'UNIT_DOSE'] }),
    optional('USE_PACKSIZE', 'flag'),
    optional('USE_STRENGTH', 'flag'),
    optional('USE_PACKCONTENT', 'flag'),
    required('BASE_CONV', 'number'),
  ],
  salts: [
    required('CODE', 'code'),
    required('NAME', 'text'),
    optional('ATC5', 'text'),
    optional('INFORMATION', 'text'),
  ],
  routes: [required('CODE', 'code'), required('NAME', 'text')],
  ddd_changes: [
    required('ATC5', 'atc5'),
    required('ROA', 'route'),
    required('YEAR', 'year'),
    required('OLD_DDD', 'number'),
    required('OLD_UNIT', 'unit'),
    required('NEW_DDD', 'number'),
    required('NEW_UNIT', 'unit'),
  ],
  atc_changes: [
    required('OLD_ATC', 'atc5'),
    optional('NEW_ATC', 'atc'),
    required('CHANGE', 'choice', { choices: ['SUPERSEDED', 'SPLIT', 'DELETED'] }),
    required('YEAR', 'year'),
    optional('NAME', 'text'),
  ],
};

/** The sheets of WHO's workbook. Those that define codes come first, since the others use them. */
export const REFERENCE_SHEETS: Partial<Record<TableName, string>> = {
  units: 'Units',
  salts: 'Salts',
  routes: 'RoAs',
  atc: 'ATC',
  ddd: 'DDD',
  combinations: 'DDD Combination',
  conversions: 'Conversion',
  aware: 'AWaRe',
};

export const REFERENCE_HEADERS: readonly string[] = [
  ...new Set(Object.values(REFERENCE_COLUMNS).flatMap((table) => table.map(({ name }) => name))),
];
