import type { Notes } from './Notes';
import {
  isAbout,
  isAnnouncedCount,
  isMass,
  sizeOf,
  SPOON_ML,
  type Dose,
  type Quantities,
} from './quantities';
import { is, type Token } from './words/term';

/** A smaller number without a unit is more likely a count. */
const LEAST_BARE_MG = 50;
const MG_PER_MILLION_UNITS = { least: 550, most: 650 };

/** Takes a number without a unit for the strength (`Amoxicillin 500 caps`), or for its echo. */
export function takeBareNumbers(
  tokens: readonly Token[],
  { doses, used }: Quantities,
  knownSize: number | null,
  notes: Notes,
): void {
  const isFree = (token: Token, at: number): boolean =>
    token.role === 'number' &&
    !used.has(at) &&
    !isAnnouncedCount(tokens, at) &&
    !is(tokens[at + 1], 'pack');
  const at = tokens.findIndex(isFree);
  const value = tokens[at]?.value ?? 0;
  if (value < LEAST_BARE_MG) return;

  if (doses[0]) {
    // `Brand 625 (amoxicillin 500 mg + clavulanic acid 125 mg)`
    const sizes = doses.map(sizeOf);
    const isEcho = sizes.includes(value) || isAbout(value, sumOf(sizes));
    if (isEcho && at < doses[0].at && !is(tokens[at + 1], 'link', 'times')) used.add(at);
    return;
  }
  const followsName = ['ingredient', 'salt', 'unknown'].includes(tokens[at - 1]?.role ?? '');
  if (knownSize !== null && knownSize !== value && !followsName) return;
  doses.push({ value, unit: 'MG', perMl: null, at, written: 'bare' });
  used.add(at);
  if (knownSize === value) return;
  const isCounted = tokens.some(({ role }, place) => role === 'number' && place > at + 1);
  if (followsName && isCounted && !is(tokens[at + 1], 'link', 'times')) {
    notes.add('unit_assumed', { number: value });
  } else notes.doubt('strength', 'unit_assumed', { number: value });
}

export function sumOf(sizes: readonly number[]): number {
  return sizes.reduce((sum, size) => sum + size, 0);
}

export function listDoses(doses: readonly Dose[]): string {
  return doses.map(({ value, unit }) => `${value} ${unit}`).join(', ');
}

/** Leaves out a total that stands beside its parts: `625 mg (500/125)`. */
export function withoutTotal(doses: readonly Dose[], parts: number): readonly Dose[] {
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

  const agrees = (other: Dose): boolean => {
    const [a, b] = [sizeOf(dose) / (dose.perMl ?? 1), sizeOf(other) / (other.perMl ?? 1)];
    if (isMass(dose) !== isMass(other)) {
      const mgPerMillion = 1e6 * (isMass(dose) ? a / b : b / a);
      const { least, most } = MG_PER_MILLION_UNITS;
      return isDosedInUnits || (mgPerMillion >= least && mgPerMillion <= most);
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
    const whole = Math.max(...doses.map(({ perMl }) => perMl ?? 0));
    if (whole > (dose.perMl ?? whole) && whole !== SPOON_ML) volumes.push(whole);
  }
  return dose;
}
