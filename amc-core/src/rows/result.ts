import type { AmClass, AwareGroup } from '../codes/codes';
import type { LeftOutCode } from '../findings/finding';

export interface Amount {
  value: number;
  /** A base unit: G, MU or UD. */
  unit: string;
}

/** What one edition of the reference tables makes of a row, with each step of the calculation. */
export interface RowResult {
  /** The code that was looked up: the row's own, or its successor. */
  atc5: string;
  /** Goes by the code's prefix where the index lacks the code. */
  amClass: AmClass;
  /** Null unless the row is an antibacterial. Unknown for want of a route or a full code. */
  aware: AwareGroup | 'Unknown' | null;
  leftOut: LeftOutCode | null;
  /** The content of one package. Null for a substance row. */
  content: Amount | null;
  dose: Amount | null;
  /** The unit conversion of a product row, or old dose ÷ current dose for a substance row. */
  factor: number | null;
  /** DDD per package, or per reported DDD for a substance row. Null when left out. */
  dddPerUnit: number | null;
}
