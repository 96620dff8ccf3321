/** A cell that holds a spreadsheet error such as `#DIV/0!`. It is never read as a blank. */
export interface ErrorCell {
  /** The error's text, or the formula (`=…`) of a cell that was saved without its result. */
  error: string;
}

export type Cell = string | number | boolean | ErrorCell | null | undefined;

/** A worksheet or a CSV file. `rows[0]` is row 1 as a spreadsheet program numbers it. */
export interface Sheet {
  /** Null for a CSV file or a web page. */
  name: string | null;
  rows: readonly (readonly Cell[] | undefined)[];
  /** What parts the cells of a CSV file. Its rows keep their empty cells, so that lengths compare. */
  separator?: string;
  /** The one in which a text file was read. */
  encoding?: string;
  /** The places in `rows` of those that the sheet hides or its filter leaves out. */
  hiddenRows?: ReadonlySet<number>;
  /** The user does not see it among the workbook's tabs. */
  isHidden?: boolean;
  /** By their places in `rows`. Words merged downwards are also repeated in each of their rows. */
  merges?: readonly { top: number; left: number; bottom: number; right: number }[];
}

export type DecimalMark = '.' | ',';
