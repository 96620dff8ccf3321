import { calculateProduct, type DosedProduct } from '../../calculation/calculateRow';
import type { LabelFields, LabelReading, LabelReasonCode } from '../../labels/labelReading';
import type { Reference } from '../../reference/reference';
import { isDosedAlike } from '../../rows/isDosedAlike';
import type { ProductRow } from '../../rows/row';
import { pickFields, proposeDescription, type Lead, type Tools } from '../lead';
import { timesApart } from '../numbers';
import type { ProductItem } from '../sales/item';

const ROUNDING = 1.05;
// Where the substance is not read, the label's strength may be the sum of two ingredients.
const UNKNOWN_INGREDIENTS = 1.9;
const CONTENT = ['strength', 'strengthUnit', 'concentrationVolume', 'volume'] as const;

/** What the reader only assumed is no evidence against a column. */
const ASSUMED: Partial<Record<LabelReasonCode, keyof LabelFields>> = {
  pack_single: 'packsize',
  route_assumed: 'route',
  route_only: 'route',
  unit_assumed: 'strength',
  combination_assumed: 'strength',
};

interface Market {
  isSoldByTheUnit: boolean;
  total: number;
}

interface Cleared extends Pick<ProductItem, 'row' | 'result'> {
  isSoldByTheUnit: boolean;
  verdict: 'confirmed' | null;
}

// A file's years describe the same products, and only a lead depends on the year's sales.
const cleared = new WeakMap<Tools['readLabel'], Map<string, Cleared>>();

/** `confirmed` if the label states the content and the pack size, and the columns agree. */
export function checkLabel(
  item: ProductItem,
  tools: Tools,
  market: Market,
): Lead | 'confirmed' | null {
  const { row, result } = item;
  const { isSoldByTheUnit } = market;
  let known = cleared.get(tools.readLabel);
  if (!known) cleared.set(tools.readLabel, (known = new Map<string, Cleared>()));
  const earlier = known.get(row.productId);
  if (
    earlier?.result === result &&
    earlier.isSoldByTheUnit === isSoldByTheUnit &&
    earlier.row.label === row.label &&
    isDosedAlike(earlier.row, row)
  )
    return earlier.verdict;
  const verdict = judgeLabel(item, tools, market);
  if (verdict === null || verdict === 'confirmed')
    known.set(row.productId, { row, result, isSoldByTheUnit, verdict });
  return verdict;
}

function judgeLabel(
  item: ProductItem,
  { reference, readLabel }: Tools,
  { isSoldByTheUnit, total }: Market,
): Lead | 'confirmed' | null {
  const { row, result } = item;
  const reading = readLabel(row.label);
  if (reading.isOutOfScope) {
    if (result.leftOut) return null;
    return {
      code: 'label_mismatch',
      variant: 'out_of_scope',
      item,
      params: {},
      effect: -item.size,
    };
  }
  const stated = statedFields(reading, row, result.atc5);
  if (isSoldByTheUnit) delete stated.packsize;
  const agreement = stated.strength && stated.packsize ? 'confirmed' : null;
  const fields = Object.keys(stated) as (keyof DosedProduct)[];
  if (fields.every((field) => stated[field] === row[field])) return agreement;

  const proposed = { ...row, ...stated };
  const { dddPerUnit, leftOut } = calculateProduct(proposed, reference);
  if (leftOut && (result.leftOut || leftOut !== 'no_ddd')) return null;
  const apart = timesApart(dddPerUnit ?? 0, result.dddPerUnit ?? 0);
  const isSameSubstance = proposed.atc5 === row.atc5 && proposed.route === row.route;
  if (isSameSubstance && apart < ROUNDING) return agreement;
  const isOnlyStrength = isSameSubstance && proposed.packsize === row.packsize;
  if (isOnlyStrength && !stated.atc5 && apart < UNKNOWN_INGREDIENTS) return null;

  const needed = withoutRespelling(row, proposed, reference);
  const proposal = proposeDescription(item, needed, reference);
  // A pack size of 1 is right if the quantities count tablets, and so large an effect says they do.
  if (row.packsize === 1 && needed.packsize > 1 && proposal.effect > total / 2) delete proposal.fix;
  const isOnlyUnit = isDosedAlike(row, { ...needed, strengthUnit: row.strengthUnit });
  return isOnlyUnit
    ? { ...proposal, code: 'strength_unit', variant: 'label' }
    : { ...proposal, code: 'label_mismatch', variant: variantOf(row, needed) };
}

function doubtsOf({ doubts, reasons }: LabelReading): (keyof LabelFields)[] {
  let all = doubts;
  for (const { code } of reasons) {
    const assumed = ASSUMED[code];
    if (assumed) all = [...all, assumed];
  }
  return all;
}

function statedFields(
  reading: LabelReading,
  row: ProductRow,
  currentAtc5: string,
): Partial<DosedProduct> {
  const { atc5, route, salt, combination, strength, strengthUnit, packsize } = reading;
  const doubts = doubtsOf(reading);
  const isFirm = (field: keyof LabelFields): boolean => !doubts.includes(field);
  const stated: Partial<DosedProduct> = {};
  if (packsize && isFirm('packsize')) stated.packsize = packsize;
  if (route && isFirm('route')) stated.route = route;
  // A code can hang on the route, so an assumed route that differs leaves the code in doubt too.
  if (atc5 && isFirm('atc5') && (stated.route || route === row.route)) {
    stated.atc5 = atc5 === currentAtc5 ? row.atc5 : atc5;
    if (atc5 !== currentAtc5) Object.assign(stated, { salt, combination });
    else if (salt && isFirm('salt')) stated.salt = salt;
  }

  const isContentFirm =
    isFirm('strength') && isFirm('strengthUnit') && isFirm('concentrationVolume');
  if (!strength || !strengthUnit || !isContentFirm) return stated;
  if (stated.atc5 ? !isFirm('combination') : row.combination) return stated;
  const { concentrationVolume } = reading;
  const statedVolume = isFirm('volume') ? reading.volume : null;
  const volume = concentrationVolume === null ? null : (statedVolume ?? row.volume);
  if (concentrationVolume !== null && volume === null) return stated;
  // A syrup is often named by its strength alone, without the "per 5 ml".
  const omitsVolumes = concentrationVolume === null && row.volume !== null;
  if (omitsVolumes && strength === row.strength && !stated.combination) return stated;
  if (stated.atc5) stated.combination = combination;
  stated.strength = strength;
  stated.strengthUnit = strengthUnit;
  stated.concentrationVolume = concentrationVolume;
  stated.volume = volume;
  return stated;
}

/** Keeps the columns' own way to write a content, such as 1000 MG for 1 G, where it is right. */
function withoutRespelling(
  row: ProductRow,
  proposed: ProductRow,
  reference: Reference,
): ProductRow {
  const kept = { ...proposed, ...pickFields(row, CONTENT) };
  const dddOf = (product: ProductRow): number =>
    calculateProduct(product, reference).dddPerUnit ?? NaN;
  return timesApart(dddOf(kept), dddOf(proposed)) < ROUNDING ? kept : proposed;
}

function variantOf(row: ProductRow, proposed: ProductRow): string {
  if (proposed.route !== row.route) return 'route';
  if (proposed.atc5 !== row.atc5 || proposed.salt !== row.salt) return 'substance';
  if (proposed.packsize !== row.packsize) return 'packsize';
  return proposed.strength === row.strength && proposed.volume !== row.volume
    ? 'volume'
    : 'strength';
}
