import type { Level, Sector } from '../../codes/codes';
import type { Reference } from '../../reference/reference';
import type { DecimalMark, Sheet } from '../../sheets/sheet';

export interface ConsumptionOptions {
  /** ISO 3166-1 alpha-3. */
  country: string;
  /** Reads this year alone, and stands in for a YEAR column. */
  year?: number;
  /** For a file without a sector or level. A file that says otherwise is refused. */
  sector?: Sector;
  level?: Level;
  decimalMark?: DecimalMark;
  /** The replies to the reader's questions, by their keys. */
  answers?: Readonly<Record<string, string>>;
  /** Under which index reported DDD were counted, where their line does not say. */
  atcVersion?: number | 'each_year' | 'current';
  provinces: readonly { id: number; name: string; code: string | null }[];
  /** The index in force, for substance rows that name none. */
  indexYear: number;
  currentYear: number;
  reference: Reference;
  /** Hears of each line of products that will not be read again, so that its cells can be let go. */
  onLineDone?: (sheet: Sheet, index: number) => void;
}
