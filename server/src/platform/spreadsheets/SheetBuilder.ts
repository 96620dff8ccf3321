import { HEADER_SEARCH_ROWS, isBlankCell, type Cell, type Sheet } from '@amc-portal/amc-core';
import { LIMITS } from '@amc-portal/shared-sdk/contract';
import { utils } from '@e965/xlsx';
import { reportProgress } from '../progress/reportProgress';
import { FileTooLarge, UnreadableFile } from './errors';

export type Merge = NonNullable<Sheet['merges']>[number];

/** Bounds the cells from A1 to each sheet's last filled row and column: all later work walks them. */
export class Extent {
  private earlierCells = 0;
  private height = 0;
  private width = 0;
  private sheet: string | null = null;

  startSheet(name: string | null): void {
    this.earlierCells += this.height * this.width;
    [this.height, this.width, this.sheet] = [0, 0, name];
  }

  include(row: number, column: number): void {
    if (row < this.height && column < this.width) return;
    this.height = Math.max(this.height, row + 1);
    this.width = Math.max(this.width, column + 1);
    const { fileColumns: columns, fileCells: cells, fileLastRow } = LIMITS;
    const allCells = this.earlierCells + this.height * this.width;
    if (this.width <= columns && this.height <= fileLastRow && allCells <= cells) return;
    const cell = utils.encode_cell({ r: row, c: column });
    const place = { sheet: this.sheet, row: row + 1 };
    throw new UnreadableFile('far_cell', place, { cell, columns, cells });
  }
}

/** Gathers the cells that hold something. The sheets of one file share an extent. */
export class SheetBuilder {
  isHidden = false;
  private readonly rows: (Cell[] | undefined)[] = [];
  private filledRows = 0;
  private newestRow = 0;
  private readonly hiddenRows = new Set<number>();
  private readonly merges: Merge[] = [];

  constructor(
    private readonly name: string | null,
    private readonly extent: Extent,
  ) {
    extent.startSheet(name);
  }

  set(row: number, column: number, cell: Cell): void {
    if (isBlankCell(cell)) return;
    this.extent.include(row, column);
    (this.rows[row] ?? this.addRow(row))[column] = cell;
  }

  get(row: number, column: number): Cell {
    return this.rows[row]?.[column];
  }

  /** Call it once the row has its cells: an empty row is not worth recording. */
  hide(row: number): void {
    if (this.rows[row]) this.hiddenRows.add(row);
  }

  merge(top: number, left: number, height: number, width: number): void {
    if (height * width <= 1) return;
    this.merges.push({ top, left, bottom: top + height - 1, right: left + width - 1 });
  }

  build(): Sheet {
    const { rows, hiddenRows, isHidden } = this;
    const width = rows.reduce((most, cells) => Math.max(most, cells?.length ?? 0), 0);
    const merges = this.merges
      .filter(({ top, left }) => top < rows.length && left < width)
      .map((merge) => ({
        ...merge,
        bottom: Math.min(merge.bottom, rows.length - 1),
        right: Math.min(merge.right, width - 1),
      }));
    for (const merge of merges) this.repeatWords(merge);
    return {
      name: this.name?.replaceAll('\0', '') ?? null,
      rows,
      ...(hiddenRows.size > 0 && { hiddenRows }),
      ...(isHidden && { isHidden }),
      ...(merges.length > 0 && { merges }),
    };
  }

  private addRow(row: number): Cell[] {
    this.filledRows += 1;
    if (this.filledRows > LIMITS.fileRows + HEADER_SEARCH_ROWS) throw new FileTooLarge('rows');
    reportProgress('reading', this.filledRows);
    // An array that grew has room to spare, often as much again. Its copy has none.
    const finished = this.rows[this.newestRow];
    if (finished) this.rows[this.newestRow] = finished.slice();
    this.newestRow = row;
    return (this.rows[row] = []);
  }

  /** Words merged down over several lines hold for each. A number is not copied: it would add up. */
  private repeatWords({ top, left, bottom }: Merge): void {
    const cell = this.rows[top]?.[left];
    if (typeof cell !== 'string' || !/^\s*\p{L}/u.test(cell)) return;
    for (let index = top + 1; index <= bottom; index += 1) {
      const row = this.rows[index];
      if (row) row[left] = cell;
    }
  }
}
