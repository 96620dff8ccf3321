import type { AmClass, AtcClass } from '../codes/codes';

// Fields are WHO's column names in lower case: one shape serves files, the database and the API.

export interface AtcLine {
  code: string;
  name: string;
  level: number;
  atc_class: AtcClass | null;
  am_class: AmClass | null;
}

export interface DddLine {
  atc5: string;
  roa: string;
  /** Null is the default salt. */
  salt: string | null;
  ddd: number;
  ddd_unit: string;
  notes: string | null;
}

export interface AwareLine {
  atc5: string;
  /** Null means every route. */
  roa: string | null;
  awr: 'A' | 'W' | 'R';
}

export interface CombinationLine {
  comb_code: string;
  atc5: string;
  form: string | null;
  route: string;
  substances: string | null;
  ddd: number;
  ddd_unit: string;
  ddd_info: string | null;
  example: string | null;
}

export interface ConversionLine {
  atc5: string;
  roa: string;
  salt: string | null;
  unit_from: string;
  unit_to: string;
  factor: number;
}

export interface UnitLine {
  unit: string;
  unit_family: string;
  use_packsize: boolean | null;
  use_strength: boolean | null;
  use_packcontent: boolean | null;
  /** One of this unit in its family's base unit: G, MU or UD. */
  base_conv: number;
}

export interface SaltLine {
  code: string;
  name: string;
  atc5: string | null;
  information: string | null;
}

export interface RouteLine {
  code: string;
  name: string;
}

export interface DddChangeLine {
  atc5: string;
  roa: string;
  /** The first index year with the new value. */
  year: number;
  old_ddd: number;
  old_unit: string;
  new_ddd: number;
  new_unit: string;
}

export interface AtcChangeLine {
  old_atc: string;
  new_atc: string | null;
  change: 'SUPERSEDED' | 'SPLIT' | 'DELETED';
  year: number;
  name: string | null;
}

export interface ReferenceTables {
  atc: AtcLine[];
  ddd: DddLine[];
  aware: AwareLine[];
  combinations: CombinationLine[];
  conversions: ConversionLine[];
  units: UnitLine[];
  salts: SaltLine[];
  routes: RouteLine[];
  ddd_changes: DddChangeLine[];
  atc_changes: AtcChangeLine[];
}

export type TableName = keyof ReferenceTables;
export type LineOf<Name extends TableName> = ReferenceTables[Name][number];

/** The fields that tell one line of a table from another. */
export const TABLE_KEYS: { [Name in TableName]: readonly (keyof LineOf<Name> & string)[] } = {
  atc: ['code'],
  ddd: ['atc5', 'roa', 'salt'],
  aware: ['atc5', 'roa'],
  combinations: ['comb_code'],
  conversions: ['atc5', 'roa', 'salt', 'unit_from', 'unit_to'],
  units: ['unit'],
  salts: ['code'],
  routes: ['code'],
  ddd_changes: ['atc5', 'roa', 'year'],
  atc_changes: ['old_atc', 'new_atc'],
};

export const TABLE_NAMES = Object.keys(TABLE_KEYS) as TableName[];

export function keyOfLine<Name extends TableName>(table: Name, line: LineOf<Name>): string {
  return TABLE_KEYS[table].map((field) => String(line[field] ?? '')).join('|');
}
