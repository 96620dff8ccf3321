import type { Period } from '../../reading/periods/parsePeriod';
import type { Questioner } from '../../reading/Questioner';
import { readAmount } from '../../reading/table/LineBook';
import { textKey } from '../../sheets/textKey';
import { topicsOf, wordsOf, type Topic } from '../headerWords';
import type { MappedTable } from '../openMappedTable';
import { splitHeader } from './measures';
import { parseUnit } from './unitWords';

/** A further column of sales in another unit, as "Loose tablets" is beside "Boxes". */
export interface SecondUnit {
  position: number;
  header: string;
  /** `packages`, `units`, or the header's word for a strip. */
  unit: string;
  /** In a table with a column for each period. */
  period?: Period;
}

const NO_SALES: Topic[] = ['money', 'stock', 'returned', 'estimate', 'strength', 'code', 'free'];

function unitOf(header: string): string | null {
  const topics = topicsOf(header);
  const words = wordsOf(header);
  if (
    topics.has('size') ||
    (words.includes('of') && topics.has('singles') && topics.has('packages'))
  )
    return null;
  const strip = words.find((word) => parseUnit(word)?.kind === 'strips');
  if (strip) return strip;
  if (topics.has('loose')) return 'units';
  if (topics.has('packages') || words.some((word) => parseUnit(word)?.kind === 'packages'))
    return topics.has('singles') ? null : 'packages';
  return topics.has('singles') || words.some((word) => /^(?:unit|unite|unidade)s$/.test(word))
    ? 'units'
    : null;
}

/** Those of `extras` that count in another unit, and the unmapped columns that are said to. */
export function findSecondUnits(
  table: Pick<MappedTable, 'sheet' | 'index' | 'headers' | 'positions' | 'periodColumns'>,
  taken: readonly number[],
  extras: readonly number[],
  questions: Questioner,
): SecondUnit[] {
  const { sheet, index, headers, positions, periodColumns } = table;
  const main = positions.get('QUANTITY') ?? periodColumns[0]?.position;
  if (main === undefined) return [];
  const quantity = headers[main] ?? '';
  const mainUnit = unitOf(quantity);
  const isInflow = (header: string): boolean => topicsOf(header).has('inflow');

  return headers.flatMap((header, position): SecondUnit[] => {
    const [unit, topics] = [unitOf(header), topicsOf(header)];
    const isLoose = topics.has('loose') || topicsOf(quantity).has('loose');
    if (!unit || unit === mainUnit || (!mainUnit && !isLoose)) return [];
    if (extras.includes(position)) return [{ position, header, unit }];
    const period = periodColumns.length > 0 ? splitHeader(header)?.period : undefined;
    if (taken.includes(position) || (periodColumns.length > 0 && !period)) return [];
    if (NO_SALES.some((topic) => topics.has(topic)) || (isInflow(header) && !isInflow(quantity)))
      return [];

    const pairs = sheet.rows
      .slice(index + 1)
      .map((cells) => [main, position].map((at) => readAmount(cells?.[at], '.') ?? 0));
    // The same sale in two units is a whole number of items for each package.
    const isSameSale = ([own = 0, other = 0]: number[]): boolean => {
      const ratio = unit === 'packages' ? own / other : other / own;
      return own === other || (ratio > 1 && Math.abs(ratio / Math.round(ratio) - 1) < 0.002);
    };
    const filled = pairs.filter(([, other]) => other !== 0);
    const isRepeat =
      !isLoose && pairs.filter((pair) => !isSameSale(pair)).length * 10 < filled.length;
    if (filled.length === 0 || isRepeat) return [];
    const reply = questions.reply({
      key: `second_unit:${period ? unit : textKey(header)}`,
      variant: unit === 'packages' ? 'second_packages' : 'second_units',
      choices: ['add', 'ignore'],
      ...{ sheet: sheet.name, row: index + 1, column: header },
      params: { column: header, quantity },
    });
    return reply === 'add' ? [{ position, header, unit, period }] : [];
  });
}
