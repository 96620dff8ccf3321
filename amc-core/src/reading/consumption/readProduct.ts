import type { Product } from '../../rows/row';
import type { Cell } from '../../sheets/sheet';
import type { LineReader } from '../cells/LineReader';
import { listed, YES_NO } from '../cells/vocabularies';
import { DETAIL_COLUMNS, MEASURE_COLUMNS, REQUIRED_FOR_PRODUCTS } from './columns';
import { positionsOf } from '../table/table';
import { readSubstance, type RowContext } from './rowContext';

const UNKNOWN = listed('value_invalid', { UNK: ['unknown'] });

/** Every column that `readProduct` reads. */
const DESCRIBING_COLUMNS = [
  ...new Set([
    ...REQUIRED_FOR_PRODUCTS,
    ...MEASURE_COLUMNS,
    'SALT',
    'COMBINATION',
    ...DETAIL_COLUMNS,
  ]),
];
const MOST_REMEMBERED = 100_000;

function readDetails(line: LineReader): Product['details'] {
  let details: Product['details'] = null;
  for (const column of DETAIL_COLUMNS) {
    const text = line.text(column);
    if (text === null) continue;
    details ??= {};
    const isAnswer = column === 'PAEDIATRIC_PRODUCT';
    details[column] = isAnswer ? (YES_NO.parse(text) ?? UNKNOWN.parse(text) ?? text) : text;
  }
  return details;
}

/** Ids that look alike must be alike, or a repeat would pass as another product. */
function readId(line: LineReader): string | null {
  const id = line.text('PRODUCT_ID');
  if (id === null || /^[!-~]+$/.test(id)) return id;
  const visible = id
    .normalize()
    .replace(/\p{Cf}/gu, '')
    .replace(/\s+/g, ' ')
    .trim();
  return visible || id;
}

function checkVolumes(line: LineReader): void {
  const hasVolume = line.isFilled('VOLUME');
  if (hasVolume === line.isFilled('CONCENTRATION_VOLUME')) return;
  const filled = hasVolume ? 'VOLUME' : 'CONCENTRATION_VOLUME';
  const column = hasVolume ? 'CONCENTRATION_VOLUME' : 'VOLUME';
  line.report('volume_incomplete', column, { filled, column });
}

/** The product that the current line describes. Every faulty cell is reported, not the first. */
export function readProduct(context: RowContext): Product | null {
  const { line } = context;
  line.require(REQUIRED_FOR_PRODUCTS);
  line.checkCountry(context.options.country);
  const productId = readId(line);
  const label = line.text('LABEL');
  const packsize = line.nonNegative('PACKSIZE');
  const strength = line.nonNegative('STRENGTH');
  const strengthUnit = line.code('STRENGTH_UNIT', context.unit);
  const concentrationVolume = line.nonNegative('CONCENTRATION_VOLUME');
  const volume = line.nonNegative('VOLUME');
  checkVolumes(line);
  const substance = readSubstance(context);
  const details = readDetails(line);
  if (!substance || !productId || !label || !strengthUnit) return null;
  if (packsize === null || strength === null) return null;
  const { atc5, route, salt, combination } = substance;
  return {
    productId,
    label,
    packsize,
    strength,
    strengthUnit,
    concentrationVolume,
    volume,
    details,
    atc5,
    route,
    salt,
    combination,
  };
}

/** Lines that describe a product in the same words share it, and only the first is parsed. */
export function createProductReader(context: RowContext): () => Product | null {
  const { line } = context;
  const positions = positionsOf(line.table, DESCRIBING_COLUMNS);
  const idPosition = line.table.columns.get('PRODUCT_ID') ?? -1;
  const known = new Map<Cell, { cells: readonly Cell[]; product: Product }>();
  return () => {
    const { cells } = line;
    const earlier = known.get(cells[idPosition]);
    if (earlier && positions.every((at) => cells[at] === earlier.cells[at])) return earlier.product;
    const product = readProduct(context);
    // A fault is reported in each line that has it.
    if (product && line.isSound && known.size < MOST_REMEMBERED)
      known.set(cells[idPosition], { cells, product });
    return product;
  };
}
