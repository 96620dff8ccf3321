/** Why a line makes no row. */
export interface PassedLine {
  part: 'subtotal' | 'filtered' | 'out_of_scope' | 'skipped';
  /** Its text is the finding text `line.<reason>`. */
  reason: string;
  /** Of a skipped line, so that the label reader can say whether it is out of scope. */
  label?: string;
}

/** Every line of one sheet's table that holds a quantity. */
export interface SheetLines {
  sheet: string | null;
  /** The numbers that a spreadsheet program shows. */
  headerRows: number[];
  rows: number[];
  /** `quantities[i]` is what `rows[i]` holds in its quantity columns, as written. */
  quantities: number[];
  /** By row. Any other line makes a row. */
  passed: Map<number, PassedLine>;
  /** The rows that count with a minus. */
  subtracted?: ReadonlySet<number>;
}

export interface LineAccount {
  sheets: SheetLines[];
  /** The grand total that the file itself gives, if it has one. */
  statedTotal: number | null;
}
