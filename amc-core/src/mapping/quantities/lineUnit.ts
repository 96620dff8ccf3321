import { SMALLEST_BOTTLE_ML } from '../../labels/volumes';
import { sizeOfPackage } from '../../products/productVersions';
import { remembering } from '../../reading/cells/vocabularies';
import type { Product, QuantityUnit } from '../../rows/row';
import { textKey } from '../../sheets/textKey';
import { topicsOf } from '../headerWords';
import type { MappedLine } from '../MappedLine';
import { parseUnit } from './unitWords';

/** What a quantity of 1 is. */
export interface Measure {
  unit: QuantityUnit | 'packages';
  factor: number;
}

const PACKAGES: Measure = { unit: 'packages', factor: 1 };
const UNITS: Measure = { unit: 'units', factor: 1 };
const ML: Measure = { unit: 'ml', factor: 1 };
const LARGEST_STRIP = 30;
const MOST = 0.8;

const unitOf = remembering(parseUnit);
const keyOf = remembering(textKey);

function askUnit(line: MappedLine, value: string, product: Product): Measure | null {
  const key = `unit:${keyOf(value)}`;
  const choices = ['packages', 'units', 'ml', 'grams', '10', 'by_product'];
  const variant = value === '' ? 'unit_empty' : 'unit';
  let reply = line.reply('UNIT', {
    key,
    variant,
    choices: value === '' ? choices.slice(0, 2) : choices,
    params: { value },
  });
  if (reply === 'by_product') {
    const sizes = Array.from({ length: LARGEST_STRIP }, (_, at) => at + 1);
    const fitting = sizes.filter((size) => product.packsize <= 1 || product.packsize % size === 0);
    reply = line.reply('UNIT', {
      key: `${key}:${keyOf(product.label)}`,
      variant: 'unit_size',
      choices: ['packages', ...fitting.map(String)],
      params: { value, label: product.label },
    });
  }
  if (reply === null) return null;
  return Number(reply) > 0
    ? { unit: 'units', factor: Number(reply) }
    : { unit: reply as Measure['unit'], factor: 1 };
}

function measureOfWord(line: MappedLine, value: string, product: Product): Measure | null {
  const word = unitOf(value);
  if (!word) return askUnit(line, value, product);
  const { kind, factor, holds } = word;
  const isLiquid = product.volume !== null;
  if (kind === 'ml' || kind === 'grams') return { unit: kind, factor };
  if (holds !== undefined) {
    // A syrup's "bottle of 100" or "pack of 100" is its volume.
    if (holds === product.volume && (kind === 'bottles' || product.route === 'O')) return UNITS;
    if (isLiquid && kind === 'bottles') return askUnit(line, value, product);
    return holds === product.packsize ? PACKAGES : { unit: 'units', factor: holds };
  }
  if (kind === 'packages') return PACKAGES;
  // A bottle of tablets is their package.
  if (kind === 'bottles')
    return isLiquid || product.route !== 'O' ? { ...UNITS, factor } : { ...PACKAGES, factor };
  if (kind === 'solids' && (isLiquid || product.route === 'P'))
    return line.report('unit_invalid', 'UNIT', { value, label: product.label }, 'product');
  if (kind === 'solids' || kind === 'units') return { unit: 'units', factor };
  return kind === 'vague' && factor === 1 && isLiquid && product.packsize === 1
    ? UNITS
    : askUnit(line, value, product);
}

/** Syrups whose quantities are nearly all whole bottles' worth of millilitres are asked about. */
function watchLiquids(line: MappedLine, { route, volume }: Product, amount: number): void {
  if (route !== 'O' || !volume || volume < SMALLEST_BOTTLE_ML || amount === 0) return;
  const { liquids } = line;
  if (liquids.lines === 0) {
    const row = line.rowNumber;
    line.atEnd(() => {
      if (liquids.inWholeBottles < MOST * liquids.lines) return;
      line.reply('QUANTITY', { key: 'liquids', variant: 'liquids', choices: ['ml', 'units'], row });
    });
  }
  liquids.lines += 1;
  if (amount % volume === 0) liquids.inWholeBottles += 1;
}

function measureOfFile(line: MappedLine, product: Product, amount: number): Measure | null {
  const { mapping, questions } = line.mapped;
  const unit = mapping.quantity_unit;
  if (!unit) return askUnit(line, '', product);
  if (unit === 'packages') return PACKAGES;
  if (product.volume === null) return UNITS;
  if (unit === 'units_and_ml' || (product.route === 'O' && questions.answers.liquids === 'ml'))
    return ML;
  watchLiquids(line, product, amount);
  return UNITS;
}

/** A row of units may only repeat "Qty", or say "units", which settles nothing. */
const unitOfHeading = remembering((text: string): string => {
  const word = parseUnit(text);
  const topics = topicsOf(text);
  const isIdle = word
    ? word.kind === 'vague'
    : !topics.has('money') && (topics.has('quantity') || topics.has('count'));
  return isIdle ? '' : text;
});

/** The `ml` of "Qty (ml)". "Tablets or ml" names no one unit. */
const measureInHeader = remembering((header: string): string => {
  const words = header.match(/\p{L}+/gu) ?? [];
  const [only, ...others] = words.filter((word) => parseUnit(word));
  const kind =
    only && others.length === 0 && !/\d ?\p{L}/u.test(header) ? parseUnit(only)?.kind : null;
  return only && (kind === 'ml' || kind === 'grams') ? only : '';
});

const isInThousands = remembering((header: string): boolean =>
  /(?<!\d)(?:1[ ,.]?)?000(?!\d)|thousand|millier|\bmiles\b|[آا]لاف/i.test(header),
);

function timesThousand(line: MappedLine, measure: Measure, column: string): Measure | null {
  const question = {
    key: 'thousands',
    variant: 'thousands',
    choices: ['1000', '1'],
    params: { column },
  };
  const reply = line.reply('QUANTITY', question);
  return reply === null ? null : { ...measure, factor: measure.factor * Number(reply) };
}

/**
 * What the current line counts in the column at `position`: by its UNIT cell, else by the row of
 * units, else by the mapping. Null after a fault or a question.
 */
export function readMeasure(
  line: MappedLine,
  product: Product,
  position: number | undefined,
  amount: number,
  ofColumn?: string,
): Measure | null {
  const header = line.mapped.headers[position ?? -1] ?? '';
  const value =
    ofColumn ??
    line.text('UNIT') ??
    (unitOfHeading(line.mapped.units?.[position ?? -1] ?? '') || measureInHeader(header));
  const own =
    ofColumn === 'units'
      ? UNITS
      : value
        ? measureOfWord(line, value, product)
        : measureOfFile(line, product, amount);
  const measure = own && isInThousands(header) ? timesThousand(line, own, header) : own;
  if (!measure) return null;
  if (measure.unit === 'packages') {
    if (!line.lacksPacksize) return measure;
    return line.report('value_missing', 'LABEL', { value: product.label }, 'packsize');
  }
  if (sizeOfPackage(measure.unit, product) !== null) return measure;
  return line.report(
    'unit_invalid',
    'UNIT',
    { value: value || measure.unit, label: product.label },
    'product',
  );
}
