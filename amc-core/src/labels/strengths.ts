import type { Notes } from './Notes';
import {
  isAbout,
  isAnnouncedCount,
  isMass,
  sizeOf,
  SPOON_ML,
  tidy,
  type Dose,
  type Quantities,
} from './quantities';
import { isPackNumber } from './usualStrengths';
import { has, is, type Token } from './words/term';

/** A smaller number without a unit is more likely a count. */
const LEAST_BARE_MG = 50;
/** A larger one is in units. */
const MOST_BARE_MG = 50_000;
/** Grams that follow a brand without their unit. */
const BARE_GRAMS = [0.5, 0.75, 1.2, 1.5, 2.25, 4.5];
const BARE_MILLIONS = [0.6, 0.75, 1.2, 1.5, 2.4, 4.5];
const SOLD_IN_MILLIONS = /benzylpenicillin|spiramycin|colistin/;
/** Of the penicillins, and of the substances whose unit is a microgram, such as vancomycin. */
const MG_PER_MILLION_UNITS = { least: 550, most: 650, byWeight: 1000 };

/** Takes a number without a unit for the strength (`Amoxicillin 500 caps`), or for its echo. */
export function takeBareNumbers(
  tokens: readonly Token[],
  { doses, used }: Quantities,
  { knownSize, ingredients }: { knownSize: number | null; ingredients: readonly string[] },
  notes: Notes,
): void {
  const isFree = (token: Token, at: number): boolean =>
    token.role === 'number' &&
    !used.has(at) &&
    !(tokens[at - 1]?.text === '-' && token.value < 10 && Number.isInteger(token.value)) &&
    !isAnnouncedCount(tokens, at) &&
    !is(tokens[at + 1], 'pack');
  const at = tokens.findIndex(isFree);
  const value = tokens[at]?.value ?? 0;
  const isInMillions = SOLD_IN_MILLIONS.test(ingredients.join());
  const isSmall = (isInMillions ? BARE_MILLIONS : BARE_GRAMS).includes(value);
  if (!doses[0] && (isSmall || value > MOST_BARE_MG)) {
    const unit = isSmall ? (isInMillions ? 'MU' : 'G') : 'IU';
    doses.push({ value, unit, perMl: null, at, written: 'bare' });
    used.add(at);
    return notes.doubt('strength', 'number_unexplained', { number: value });
  }
  if (value < LEAST_BARE_MG) return;

  if (doses[0]) {
    // `Brand 625 (amoxicillin 500 mg + clavulanic acid 125 mg)`
    const sizes = doses.map(sizeOf);
    const isEcho = sizes.includes(value) || isAbout(value, sumOf(sizes));
    if (isEcho && at < doses[0].at && !is(tokens[at + 1], 'link', 'times')) used.add(at);
    // `Abacavir 600 mg/lamivudine 300`, whose last unit is cut off or left out.
    const isNamed = is(tokens[at - 1], 'ingredient') && doses.every((dose) => dose.at < at - 1);
    if (
      isNamed &&
      doses.length === ingredients.length - 1 &&
      has(tokens.slice(0, doses[0].at), 'ingredient')
    ) {
      doses.push({ value, unit: 'MG', perMl: null, at, written: 'bare' });
      used.add(at);
      notes.doubt('strength', 'unit_assumed', { number: value });
    }
    return;
  }
  if (knownSize === null && isPackNumber(tokens, at, ingredients)) return;
  const followsName = ['ingredient', 'salt', 'unknown'].includes(tokens[at - 1]?.role ?? '');
  if (knownSize !== null && knownSize !== value && !followsName) return;
  doses.push({ value, unit: 'MG', perMl: null, at, written: 'bare' });
  used.add(at);
  if (knownSize === value) return;
  const isCounted = tokens.some(({ role }, place) => role === 'number' && place > at + 1);
  // In `100 tablets (10 x 10)` the number is the count, said twice.
  const others = tokens.filter(({ role }, place) => role === 'number' && place > at);
  const isTotal = others.reduce((product, other) => product * other.value, 1) === value;
  if (followsName && isCounted && !isTotal && !is(tokens[at + 1], 'link', 'times')) {
    notes.add('unit_assumed', { number: value });
  } else notes.doubt('strength', 'unit_assumed', { number: value });
}

export function sumOf(sizes: readonly number[]): number {
  return sizes.reduce((sum, size) => sum + size, 0);
}

export function listDoses(doses: readonly Dose[]): string {
  return doses.map(({ value, unit }) => `${value} ${unit}`).join(', ');
}

/** Leaves out a total that stands beside its parts, `625 mg (500/125)`, and parts said twice. */
export function withoutTotal(doses: readonly Dose[], parts: number): readonly Dose[] {
  if (parts > 1 && doses.length === 2 * parts) {
    const [first, second] = [doses.slice(0, parts), doses.slice(parts)];
    const isSame = first.every((dose, index) => sizeOf(dose) === sizeOf(second[index] ?? dose));
    if (isSame) return first[0]?.perMl === null ? second : first;
  }
  if (doses.length !== parts + 1) return doses;
  const half = sumOf(doses.map(sizeOf)) / 2;
  const total = doses.find((dose) => isAbout(sizeOf(dose), half));
  return doses.filter((dose) => dose !== total);
}

/** The strength of a single substance. A label may say it twice: `5 mg/ml (500 mg/100 ml)`. */
export function singleDose(
  tokens: readonly Token[],
  { doses, volumes }: Quantities,
  isDosedInUnits: boolean,
  notes: Notes,
): Dose | null {
  const usable = isDosedInUnits ? doses.filter((dose) => !isMass(dose)) : doses;
  const dose = usable.find(({ written }) => written !== 'percent') ?? doses[0];
  if (!dose) return null;

  // `600 mg (200 mg/5 ml)` gives all that an item holds, and its concentration.
  const [part, whole] = doses.toSorted((a, b) => sizeOf(a) - sizeOf(b));
  if (doses.length === 2 && part?.perMl && whole && isMass(part) === isMass(whole)) {
    const ml = tidy((part.perMl * sizeOf(whole)) / sizeOf(part));
    const isTotal = whole.at < part.at ? whole.perMl === part.perMl : whole.perMl === null;
    const isApart = !is(tokens[Math.max(part.at, whole.at) - 1], 'link', '/', 'and', '-');
    if (
      isTotal &&
      isApart &&
      part.written !== 'percent' &&
      ml > part.perMl &&
      Number.isInteger(2 * ml)
    ) {
      if (volumes[0] === ml) return part;
      if (volumes.length === 0) {
        volumes.push(ml);
        notes.doubt('volume', 'volume_unclear');
        return part;
      }
    }
  }

  const agrees = (other: Dose): boolean => {
    const [a, b] = [sizeOf(dose) / (dose.perMl ?? 1), sizeOf(other) / (other.perMl ?? 1)];
    if (isMass(dose) !== isMass(other)) {
      const mgPerMillion = 1e6 * (isMass(dose) ? a / b : b / a);
      const { least, most, byWeight } = MG_PER_MILLION_UNITS;
      return (
        isDosedInUnits ||
        isAbout(mgPerMillion, byWeight) ||
        (mgPerMillion >= least && mgPerMillion <= most)
      );
    }
    if ((dose.perMl === null) === (other.perMl === null)) return isAbout(a, b);
    const ml = volumes[0] ?? dose.perMl ?? other.perMl ?? 1;
    return dose.perMl === null ? isAbout(a, b * ml) : isAbout(a * ml, b);
  };
  // `200/200 mg` is two substances, though the numbers agree.
  const isPair = doses.some(
    ({ at, unit }, index) =>
      unit === doses[index - 1]?.unit && is(tokens[at - 1], 'link', '/', 'and', '-'),
  );
  if (isPair || !doses.every(agrees)) {
    notes.doubt('strength', 'strength_conflict', { strengths: listDoses(doses) });
  } else if (volumes.length === 0) {
    const most = Math.max(...doses.map(({ perMl }) => perMl ?? 0));
    if (most > (dose.perMl ?? most) && most !== SPOON_ML) volumes.push(most);
  }
  return dose;
}
