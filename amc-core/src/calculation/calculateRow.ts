import { isRouteOpen, valueAt, type Level } from '../codes/codes';
import { isGroupCode } from '../codes/atc';
import type { LeftOutCode } from '../findings/finding';
import type { Reference } from '../reference/reference';
import type { Amount, RowResult } from '../rows/result';
import type { Product, SaleRow, Substance, SubstanceRow } from '../rows/row';
import { factorBetween, inBaseUnit } from './amounts';
import { findDose } from './findDose';
import { doseRatios, findCodeFault } from './restate';

/** The fields of a product that decide its DDD per package. */
export type DosedProduct = Omit<Product, 'productId' | 'label' | 'details'>;

export function calculateRow(row: SaleRow, reference: Reference): RowResult {
  return row.kind === 'product' ? calculateProduct(row, reference) : restate(row, reference);
}

/** DDD per package = content × factor ÷ dose. */
export function calculateProduct(product: DosedProduct, reference: Reference): RowResult {
  const substance = withCurrentCode(product, reference);
  const result = lookUp(substance, reference);
  const content = contentOf(product);
  result.content = content === null ? null : inBaseUnit(content, product.strengthUnit, reference);

  if (result.leftOut) return result;
  if (content === null) return leaveOut(result, 'zero_content');
  const factor = factorToDose(result.content, result.dose, substance, reference);
  if (!result.content || !result.dose || factor === null) return leaveOut(result, 'unit_mismatch');

  result.factor = factor;
  result.dddPerUnit = (result.content.value * factor) / result.dose.value;
  return result;
}

/** The DDD of a row at one level. Null if the row is left out or has no record at that level. */
export function dddOfRecord(row: SaleRow, result: RowResult, level: Level): number | null {
  if (result.dddPerUnit === null || !row.levels.includes(level)) return null;
  const units = valueAt(row.kind === 'product' ? row.packages : row.reportedDdd, level);
  return units === null ? null : units * result.dddPerUnit;
}

/** DDD per reported DDD = the dose of the reported edition ÷ the current dose, where one has changed. */
function restate(row: SubstanceRow, reference: Reference): RowResult {
  const substance = withCurrentCode(row, reference);
  const result = lookUp(substance, reference);
  const lacksDose = result.leftOut !== null;
  result.leftOut = findCodeFault(substance, reference);
  if (result.leftOut) return result;

  // Where the possible routes disagree, the DDD stand as reported.
  const ratios = doseRatios(substance, row.atcVersion, reference);
  const [ratio = 1] = ratios.length === 1 ? ratios : [];
  if (ratio === null) return leaveOut(result, lacksDose ? 'no_ddd' : 'unit_mismatch');
  result.factor = ratio;
  result.dddPerUnit = ratio;
  return result;
}

function awareOf({ atc5, route }: Substance, reference: Reference): RowResult['aware'] {
  if (isGroupCode(atc5)) return 'Unknown';
  if (isRouteOpen(route)) return reference.commonAwareGroup(atc5) ?? 'Unknown';
  return reference.awareGroup(atc5, route);
}

function withCurrentCode(substance: Substance, reference: Reference): Substance {
  const atc5 = reference.currentAtc(substance.atc5);
  return atc5 === substance.atc5 ? substance : { ...substance, atc5 };
}

/** The part of a result that the substance alone decides. */
function lookUp(substance: Substance, reference: Reference): RowResult {
  const { atc5 } = substance;
  const amClass = reference.amClass(atc5);
  const dose = findDose(substance, reference);
  const hasDose = typeof dose !== 'string';
  return {
    atc5,
    amClass,
    aware: amClass === 'ATB' ? awareOf(substance, reference) : null,
    leftOut: hasDose ? null : dose,
    content: null,
    dose: hasDose ? inBaseUnit(dose.ddd, dose.ddd_unit, reference) : null,
    factor: null,
    dddPerUnit: null,
  };
}

/** The content of a package in the strength's unit. Null unless every part of it is above 0. */
function contentOf(product: DosedProduct): number | null {
  const { strength, packsize, volume, concentrationVolume } = product;
  if (!(strength > 0 && packsize > 0)) return null;
  if (volume === null && concentrationVolume === null) return strength * packsize;
  if (volume === null || concentrationVolume === null) return null;
  if (!(volume > 0 && concentrationVolume > 0)) return null;
  return strength * (volume / concentrationVolume) * packsize;
}

function factorToDose(
  amount: Amount | null,
  dose: Amount | null,
  substance: Substance,
  reference: Reference,
): number | null {
  return amount && dose && factorBetween(amount, dose, substance, reference);
}

function leaveOut(result: RowResult, code: LeftOutCode): RowResult {
  result.leftOut = code;
  return result;
}
