import { LEVELS, type Level } from '../codes/codes';
import { getOrCreate } from '../collections/getOrCreate';
import { readLevel, readSector, readSource } from '../reading/consumption/rowContext';
import { PACKAGES_COLUMNS } from '../reading/consumption/columns';
import { repeatsParts } from '../reading/consumption/countedLevels';
import { levelsHeld, type SkippedSale, type SaleRow } from '../rows/row';
import { hasOneQuantity, prepareLine, selectQuantity } from './readSales';
import type { MappedContext, Sale } from './readSales';

/** What could not be read is undefined. */
type Partly = Pick<SkippedSale, 'label' | 'source' | 'lines' | 'quantity'> &
  Partial<Pick<SkippedSale, 'year' | 'months' | 'sector' | 'level' | 'provinceId'>>;

export interface SkippedSales {
  /** The current line, which is to be read quietly. */
  add(label: string, sales: readonly Sale[]): void;
  /** What a line left unreadable is taken from a counted row, of its own source if there is one. */
  sum(rows: readonly SaleRow[]): SkippedSale[];
}

function readAmounts(context: MappedContext): [Level | undefined, number][] {
  const { line } = context;
  if (hasOneQuantity(line.mapped))
    return [[readLevel(context) ?? undefined, line.number('QUANTITY') ?? 0]];
  const read = (level: Level): number | null => line.number(PACKAGES_COLUMNS[level]);
  const amounts = { T: read('T'), C: read('C'), H: read('H') };
  const levels = LEVELS.filter(
    (level) => amounts[level] && !(level === 'T' && repeatsParts(amounts)),
  );
  return levels.length > 0 ? levels.map((level) => [level, amounts[level] ?? 0]) : [[undefined, 0]];
}

function addTo<Sum extends Partly>(sums: Map<string, Sum>, sale: Sum): void {
  const { label, source, year, months, sector, level, provinceId } = sale;
  const key = `${year}|${months}|${sector}|${level}|${provinceId}|${source}\n${label}`;
  const sum = getOrCreate(sums, key, () => ({ ...sale, lines: 0, quantity: 0 }));
  sum.lines += sale.lines;
  sum.quantity += sale.quantity;
}

/** Adds up those of several sheets. */
export function joinSkippedSales(sales: readonly SkippedSale[]): SkippedSale[] {
  const sums = new Map<string, SkippedSale>();
  for (const sale of sales) addTo(sums, sale);
  return [...sums.values()];
}

export function createSkippedSales(context: MappedContext): SkippedSales {
  const { line } = context;
  const read = new Map<string, Partly>();
  return {
    add(label, sales): void {
      prepareLine(context);
      const source = readSource(context);
      const sector = readSector(context) ?? undefined;
      const provinceId = line.isFilled('PROVINCE')
        ? (line.code('PROVINCE', context.province) ?? undefined)
        : null;
      for (const sale of sales) {
        selectQuantity(line, sale);
        const { year, months } = sale.period ?? {};
        for (const [index, [level, amount]] of readAmounts(context).entries()) {
          const size = { lines: index === 0 ? 1 : 0, quantity: Math.abs(amount) };
          addTo(read, { label, source, year, months, sector, level, provinceId, ...size });
        }
      }
    },

    sum(rows): SkippedSale[] {
      const firsts = new Map<string, SaleRow>();
      for (const row of read.size > 0 ? rows : [])
        if (row.levels.length > 0) getOrCreate(firsts, row.source, () => row);
      const sums = new Map<string, SkippedSale>();
      for (const sale of read.values()) {
        const like = firsts.get(sale.source) ?? firsts.values().next().value;
        const { year = like?.year, months = like?.months, sector = like?.sector } = sale;
        const { level = like && levelsHeld(like)[0], provinceId = like?.provinceId ?? null } = sale;
        // Without a counted row the file is refused anyway.
        if (year && months && sector && level)
          addTo(sums, { ...sale, year, months, sector, level, provinceId, isOutOfScope: false });
      }
      return [...sums.values()];
    },
  };
}
