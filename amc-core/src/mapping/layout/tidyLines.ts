import { getOrCreate } from '../../collections/getOrCreate';
import { SMALLEST_BOTTLE_ML } from '../../labels/volumes';
import { isTotalLabel } from '../../reading/table/totalWords';
import { cellText, isBlankCell } from '../../sheets/cell';
import type { Cell } from '../../sheets/sheet';
import type { LabelEntry } from '../catalogue';
import type { MappedTable } from '../openMappedTable';
import { isNumberCell } from './stackedHeader';

/** A sheet's rows in the making. The file's own rows are never changed. */
export type Rows = (readonly Cell[] | undefined)[];
type Columns = Pick<MappedTable, 'index' | 'positions' | 'extras' | 'periodColumns'>;

const DASH = /^[\s\p{Cf}]*[\p{Pd}−ـ][\p{Pd}−ـ\s\p{Cf}]*$/u;
const PRODUCT_FIELDS = [
  ...['LABEL', 'PRODUCT_ID', 'PACKSIZE', 'ATC5', 'ROUTE_ADMIN', 'STRENGTH', 'STRENGTH_UNIT'],
  ...['CONCENTRATION_VOLUME', 'VOLUME', 'SALT', 'COMBINATION', 'INGREDIENTS'],
];
const ORAL_LIQUID = /syr|susp|sirop|jarabe|xarope|oral|buvable|شراب|معلق/i;

export function isDash(cell: Cell): boolean {
  return typeof cell === 'string' && DASH.test(cell);
}

export function setCell(rows: Rows, index: number, position: number, cell: Cell): void {
  const cells = [...(rows[index] ?? [])];
  cells[position] = cell;
  rows[index] = cells;
}

/** A dash is no sale. Beside other periods' sales it is 0, so that its own period is covered. */
export function clearDashes(rows: Rows, table: Columns, amounts: readonly number[]): void {
  const periods = table.periodColumns.map(({ position }) => position);
  rows.forEach((cells, index) => {
    if (!cells || index <= table.index || !amounts.some((at) => isDash(cells[at]))) return;
    const hasSales = periods.some((at) => isNumberCell(cells[at]));
    const cleared = [...cells];
    for (const at of amounts) if (isDash(cells[at])) cleared[at] = hasSales ? 0 : null;
    rows[index] = cleared;
  });
}

/** A list that names each line repeats its names; there, a line without one is a fault. */
function namesGroupsOnce(
  rows: Rows,
  first: number,
  keys: readonly number[],
  amounts: readonly number[],
): boolean {
  let [last, lastAt] = ['', 0];
  for (let index = first; index < rows.length; index += 1) {
    const cells = rows[index];
    if (!cells || isBlankCell(cells[keys[0] ?? -1]) || cells.some(isTotalLabel)) continue;
    // A subtotal repeats its group's name, but fills fewer cells.
    const filled = cells.filter((cell, at) => !isBlankCell(cell) && !amounts.includes(at)).length;
    const name = [filled, ...keys.map((at) => cellText(cells[at]))].join('\n');
    // So does a group that was pasted twice, with the same line.
    const isCopy = index > lastAt + 1 && cells.every((cell, at) => cell === rows[lastAt]?.[at]);
    if (name === last && !isCopy) return false;
    [last, lastAt] = [name, index];
  }
  return true;
}

/** Gives a group's later lines what only its first line names. Returns those that lacked their name. */
export function fillDown(
  rows: Rows,
  { index: header, positions, extras }: Columns,
  subject: string,
  amounts: readonly number[],
): Set<number> {
  const nameless = new Set<number>();
  const name = positions.get(subject);
  if (name === undefined) return nameless;
  const facts = [...PRODUCT_FIELDS.flatMap((field) => positions.get(field) ?? []), ...extras];
  const id = positions.get('PRODUCT_ID') ?? -1;
  const outer = ['YEAR', 'PERIOD'].flatMap((field) => positions.get(field) ?? []);
  const hasGaps = (at: number): boolean =>
    rows.some((cells, index) => cells && index > header && isBlankCell(cells[at]));
  const leading = outer.filter(
    (at) => at < name && hasGaps(at) && namesGroupsOnce(rows, header + 1, [at], amounts),
  );
  const isGrouped = hasGaps(name) && namesGroupsOnce(rows, header + 1, [name, ...facts], amounts);
  if (!isGrouped && leading.length === 0) return nameless;
  const periods = new Map<number, Cell>();
  let head: readonly Cell[] | undefined;

  rows.forEach((cells, index) => {
    if (!cells || index <= header) return;
    const hasName = !isBlankCell(cells[name]);
    if (hasName) head = isTotalLabel(cells[name]) ? undefined : cells;
    for (const at of leading) if (!isBlankCell(cells[at])) periods.set(at, cells[at]);
    if ((hasName && leading.length === 0) || cells.some(isTotalLabel)) return;
    if (amounts.every((at) => isBlankCell(cells[at]))) return;
    if (!hasName) {
      // A line of amounts alone is a subtotal or a stray number, and no line of the group.
      const hasDetail = cells.some(
        (cell, at) =>
          !amounts.includes(at) &&
          !isBlankCell(cell) &&
          (outer.includes(at) || facts.includes(at) || !isNumberCell(cell)),
      );
      const isOther = !isBlankCell(cells[id]) && cells[id] !== head?.[id];
      if (!head || !isGrouped || !hasDetail || isOther) return;
      nameless.add(index);
      for (const at of facts) if (isBlankCell(cells[at])) setCell(rows, index, at, head[at]);
    }
    for (const at of leading) if (isBlankCell(cells[at])) setCell(rows, index, at, periods.get(at));
  });
  return nameless;
}

/** Where one label has two pack sizes or volumes, each is added to it, and makes a product of its own. */
export function tellSizesApart(
  rows: Rows,
  { index: header, positions, extras }: Columns,
  lookUp: (label: string) => LabelEntry,
): void {
  const name = positions.get('LABEL');
  const [volume = -1, pack = -1] = [positions.get('VOLUME'), positions.get('PACKSIZE')];
  const describesProducts = positions.has('ATC5') && positions.has('STRENGTH');
  if (name === undefined || describesProducts || (volume < 0 && pack < 0)) return;

  const byLabel = new Map<string, Map<string, number[]>>();
  rows.forEach((cells, index) => {
    if (!cells || index <= header || isBlankCell(cells[name])) return;
    const label = [name, ...extras].map((at) => cellText(cells[at])).join(' ');
    const [ml = 0, items = 0] = [volume, pack].map(
      (at) => Number(cellText(cells[at]).replace(/,(?=\d\d?$)/, '.')) || 0,
    );
    if (ml <= 0 && items <= 0) return;
    const isVolume =
      !ml && items >= SMALLEST_BOTTLE_ML && /ml/i.test(label) && ORAL_LIQUID.test(label);
    const size = isVolume
      ? `${items} ml`
      : [ml > 0 && `${ml} ml`, items > 1 && items !== ml && `x ${items}`].filter(Boolean).join(' ');
    const sizes = getOrCreate(byLabel, label, () => new Map<string, number[]>());
    getOrCreate(sizes, size, (): number[] => []).push(index);
  });

  const isKnown = ({ products, isSkipped }: LabelEntry): boolean =>
    isSkipped || products.length > 0;
  const last = extras.at(-1) ?? name;
  for (const [label, sizes] of byLabel) {
    const entry = lookUp(label);
    for (const [size, indexes] of sizes) {
      const isStated = ` ${entry.key} `.includes(` ${size} `);
      const isNew = sizes.size > 1 && !isKnown(entry);
      if (size === '' || isStated || !(isNew || isKnown(lookUp(`${label} ${size}`)))) continue;
      for (const index of indexes)
        setCell(rows, index, last, `${cellText(rows[index]?.[last])} ${size}`);
    }
  }
}
