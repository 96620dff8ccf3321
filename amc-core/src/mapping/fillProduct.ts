import { atcClassOf } from '../codes/codes';
import { labelKey } from '../labels/normalise';
import { INFUSION_ML } from '../labels/routes';
import { SMALLEST_BOTTLE_ML } from '../labels/volumes';
import { ATC5 } from '../reading/cells/vocabularies';
import { isDosedAlike } from '../rows/isDosedAlike';
import type { Product } from '../rows/row';
import type { LabelEntry } from './catalogue';
import { hasField } from './completeness';
import type { MappedLine } from './MappedLine';
import type { MappedContext } from './readSales';
import { hasUnknownPacksize } from './unknownPacksize';

const NEEDED = ['ATC5', 'ROUTE_ADMIN', 'STRENGTH', 'STRENGTH_UNIT', 'PACKSIZE'];
const LIQUID = /(?<![a-z])ml\b/i;

/** A cream or another kind of medicine does not, so that its label can be skipped. */
function describesItself({ line, route, unit }: MappedContext, label: string): boolean {
  return (
    NEEDED.every((field) => line.isFilled(field)) &&
    (hasField(line.mapped.mapping, 'VOLUME') || !LIQUID.test(label)) &&
    atcClassOf(ATC5.parse(line.peek('ATC5')) ?? '') !== null &&
    route.parse(line.peek('ROUTE_ADMIN')) !== undefined &&
    unit.parse(line.peek('STRENGTH_UNIT')) !== undefined
  );
}

/** Of the products that share a label, the one that the line means. */
function chooseProduct(line: MappedLine, { key, products }: LabelEntry): Product | undefined {
  if (products.length <= 1) return products[0];
  const tests = [
    ({ productId }: Product): boolean => productId === line.peek('PRODUCT_ID'),
    ({ packsize }: Product): boolean => String(packsize) === line.peek('PACKSIZE'),
    // A label that was accepted for this very case is its own id.
    ({ productId }: Product): boolean => labelKey(productId) === key,
  ];
  const [first, ...others] = tests.reduce(
    (left, test) => (left.some(test) ? left.filter(test) : left),
    products,
  );
  const asRow = (product: Product): Product & { kind: 'product' } => ({
    ...product,
    kind: 'product',
  });
  return first && others.every((other) => isDosedAlike(asRow(first), asRow(other)))
    ? first
    : undefined;
}

function fillFrom(line: MappedLine, product: Product, isComplete: boolean): void {
  const { mapping } = line.mapped;
  line.lacksPacksize = !line.isFilled('PACKSIZE') && hasUnknownPacksize(product);
  // The solvent of a powder, or the 0 beside tablets, is no volume of the product.
  if (product.volume === null && !hasField(mapping, 'CONCENTRATION_VOLUME'))
    line.set('VOLUME', null);
  // In a complete line, an empty cell means "none".
  const isOpen = (field: string): boolean =>
    !line.isFilled(field) && !(isComplete && hasField(mapping, field));
  const facts = {
    ...product.details,
    ATC5: product.atc5,
    ROUTE_ADMIN: product.route,
    PACKSIZE: product.packsize,
    SALT: product.salt,
    CONCENTRATION_VOLUME: product.concentrationVolume,
    VOLUME: product.volume,
    COMBINATION: product.combination,
  };
  // A strength means nothing apart from its unit, its volume and its combination code.
  const isStrengthTied =
    (product.volume !== null && isOpen('CONCENTRATION_VOLUME')) ||
    (product.combination !== null && isOpen('COMBINATION'));
  if (isStrengthTied || !line.isFilled('STRENGTH')) {
    line.set('STRENGTH', product.strength);
    line.set('STRENGTH_UNIT', product.strengthUnit);
  }
  for (const [field, value] of Object.entries(facts)) if (isOpen(field)) line.set(field, value);
}

/** A liquid's pack size may be its bottle's volume, which must not count twice. */
function checkPackOfLiquid({ line, route }: MappedContext, registered: Product | undefined): void {
  if (!line.mapped.positions.has('PACKSIZE') || !line.isFilled('VOLUME')) return;
  const [size, volume] = line.quietly(() => [line.number('PACKSIZE'), line.number('VOLUME')]);
  if (!size || size === 1) return;
  const isSyrup = route.parse(line.peek('ROUTE_ADMIN')) === 'O' && size >= SMALLEST_BOTTLE_ML;
  const isVolume = size === volume;
  const isBottle = isSyrup || size >= INFUSION_ML;
  const isRegistered = size === registered?.packsize;
  if (isVolume && isBottle && registered && !isRegistered) {
    line.lacksPacksize = hasUnknownPacksize(registered);
    return line.set('PACKSIZE', registered.packsize);
  }
  const isInDoubt = isVolume
    ? isBottle || (registered !== undefined && !isRegistered)
    : isSyrup && !isRegistered && !hasField(line.mapped.mapping, 'VOLUME');
  if (!isInDoubt) return;
  const label = line.peek('LABEL');
  const reply = line.reply('PACKSIZE', {
    key: `pack_of_liquid:${labelKey(label)}:${size}`,
    variant: 'pack_of_liquid',
    choices: ['ml', 'items'],
    params: { label, value: size },
  });
  if (reply !== 'ml') return;
  line.set('VOLUME', size);
  line.set('PACKSIZE', registered && !isRegistered ? registered.packsize : 1);
}

/** Completes the line from the registry. False if its product stays unknown, or is skipped. */
export function fillProduct(context: MappedContext, label: string, entry: LabelEntry): boolean {
  const { line } = context;
  const isComplete = describesItself(context, label);
  const product = chooseProduct(line, entry);
  const atc5 = ATC5.parse(line.peek('ATC5'));
  if (product && !(isComplete && atc5 !== product.atc5)) fillFrom(line, product, isComplete);
  else if (!isComplete || (entry.isSkipped && !product)) return false;
  checkPackOfLiquid(context, product);
  if (!isComplete || !line.isFilled('PRODUCT_ID'))
    line.set('PRODUCT_ID', product?.productId ?? label);
  return true;
}
