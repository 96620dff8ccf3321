import type { Notes } from './Notes';
import { isMass, sizeOf, tidy, type Dose, type Quantities } from './quantities';
import { listDoses, sumOf } from './strengths';
import { has, is, type Token } from './words/term';

/** No salt of an antimicrobial weighs more than so many times its base. */
const HEAVIEST_SALT = 1.9;

/** Whether the dose is what a container holds: `sachet of 8 g`, `FR X 30 G`. */
function isFill(tokens: readonly Token[], { at }: Dose): boolean {
  const link = tokens[at - 1];
  if (link?.text === '+') return false;
  if (is(tokens[at + 2], 'link', 'of') && is(tokens[at + 3], 'form', 'powder')) return true;
  const holder = tokens[is(link, 'link') ? at - 2 : at - 1];
  return is(holder, 'form', 'bottle', 'vial', 'sachet') || is(holder, 'pack', 'box');
}

/** Of `574 mg, equivalent to 500 mg`, the weight of the salt. */
function saltAmong(tokens: readonly Token[], first: Dose, second: Dose): Dose | null {
  if (!isMass(first) || !isMass(second) || first.perMl !== second.perMl) return null;
  const [base, salt] = sizeOf(first) < sizeOf(second) ? [first, second] : [second, first];
  const ratio = sizeOf(salt) / sizeOf(base);
  if (ratio === 1 || ratio > HEAVIEST_SALT || sizeOf(base) % 2.5 !== 0) return null;

  const name = tokens.slice(0, first.at).findLast(({ role }) => role === 'ingredient')?.id;
  const between = tokens.slice(first.at + 1, second.at);
  const isOfAnother = between.some(
    ({ role, id, text }) =>
      text === '+' ||
      (role === 'ingredient' ? id !== name : role === 'other' || role === 'unknown'),
  );
  const isSaid =
    has(between, 'filler', 'equivalent', 'base') ||
    is(tokens[second.at + 2], 'filler', 'base') ||
    (salt === second && has(between, 'salt') && sizeOf(salt) % 25 !== 0);
  return isSaid && !isOfAnother ? salt : null;
}

/** Leaves out the weights that are no strength: a salt's beside its base's, and a powder's. */
export function dropWeights(tokens: readonly Token[], quantities: Quantities, notes: Notes): void {
  const { doses } = quantities;
  const drop = (dose: Dose): void => {
    doses.splice(doses.indexOf(dose), 1);
    notes.add('weight_ignored', { weight: listDoses([dose]) });
  };
  for (let index = 1; index < doses.length; index += 1) {
    const [first, second] = [doses[index - 1], doses[index]];
    const salt = first && second && saltAmong(tokens, first, second);
    if (salt) drop(salt);
  }

  const [first, last] = [doses[0], doses.at(-1)];
  if (!first || !last) return;
  const fill = last !== first && isMass(last) && isFill(tokens, last) ? last : null;
  const isPerWeight = doses.some(
    ({ at }) =>
      is(tokens[at + 2], 'link', '/', 'per') &&
      (is(tokens[at + 3], 'unit', 'g') || tokens[at + 3]?.text === 'kg'),
  );
  if (isPerWeight && !has(tokens, 'form', 'gel')) {
    notes.doubt('strength', 'strength_conflict', { strengths: listDoses(doses) });
    if (!fill) return;
    doses.pop();
    for (const dose of doses) dose.value = tidy((dose.value * sizeOf(fill)) / 1000);
    return;
  }
  if (!fill || fill.perMl !== null) return;

  const active = sumOf(doses.slice(0, -1).filter(isMass).map(sizeOf));
  const isOral = has(tokens, 'form', 'oral', 'suspension', 'syrup', 'sachet');
  // A round weight in a vial is more likely another strength.
  const isPowder = isOral
    ? fill.unit === 'G' && sizeOf(fill) > active && !has(tokens, 'form', 'injection')
    : first.perMl === null &&
      sizeOf(fill) % 50 !== 0 &&
      sizeOf(fill) > active &&
      sizeOf(fill) < HEAVIEST_SALT * active;
  if (isPowder) drop(fill);
}
