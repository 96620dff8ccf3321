import { has, is, type Role, type Token } from './words/term';

export interface Dose {
  value: number;
  unit: 'MG' | 'G' | 'IU' | 'MU';
  /** The millilitres that hold it, where the label says so. */
  perMl: number | null;
  /** Its place among the tokens. */
  at: number;
  /** How the label gives the unit: as a word, as a percentage, or not at all. */
  written: 'unit' | 'percent' | 'bare';
}

export interface Quantities {
  doses: Dose[];
  volumes: number[];
  /** The places of the numbers that are doses or volumes. */
  used: Set<number>;
}

const SCALES: Record<string, readonly [Dose['unit'], number]> = {
  mg: ['MG', 1],
  g: ['G', 1],
  mcg: ['MG', 0.001],
  iu: ['IU', 1],
  units: ['IU', 1],
  lakh: ['IU', 100_000],
  mu: ['MU', 1],
  // 1% is 10 mg in 1 ml.
  '%': ['MG', 10],
};
const BASES = { MG: 1, G: 1000, IU: 1, MU: 1e6 };
/** Fewer "units" than this are tablets or vials. */
const LEAST_ACTIVITY = 10_000;
export const SPOON_ML = 5;
const OF_DOSE: readonly Role[] = ['unit', 'salt', 'filler', 'ingredient'];

/** In mg or IU. */
export const sizeOf = ({ value, unit }: Pick<Dose, 'value' | 'unit'>): number =>
  value * BASES[unit];
export const isMass = ({ unit }: Pick<Dose, 'unit'>): boolean => unit === 'MG' || unit === 'G';
export const isAbout = (a: number, b: number): boolean => Math.abs(a - b) <= 0.012 * Math.abs(b);
export const tidy = (value: number): number =>
  Number.isInteger(value) ? value : Number(value.toPrecision(10));

export function withSize(dose: Dose, size: number): Dose {
  return { ...dose, value: tidy(size / BASES[dose.unit]) };
}

function unitAt(tokens: readonly Token[], at: number): string | null {
  const unit = tokens[at + 1];
  if (unit?.role !== 'unit') return null;
  return unit.id === 'units' && (tokens[at]?.value ?? 0) < LEAST_ACTIVITY ? null : unit.id;
}

/** Whether a word before the number makes it a count: x 10, B/12, box of 20. */
export function isAnnouncedCount(tokens: readonly Token[], at: number): boolean {
  const before = tokens[at - 1];
  if (is(before, 'link', 'times') || is(before, 'pack', 'box', 'blister', 'tube')) {
    return true;
  }
  const holder = tokens[at - 2];
  return is(before, 'link') && (is(holder, 'pack') || is(holder, 'form', 'bottle'));
}

/** The unit of a number that shares one: `875/125 mg`, `500 mg/125`, or none in `500/125`. */
function sharedUnit(tokens: readonly Token[], at: number, doses: readonly Dose[]): string | null {
  if (isAnnouncedCount(tokens, at)) return null;
  let last = at;
  while (is(tokens[last + 1], 'link', '/', '-', 'and') && is(tokens[last + 2], 'number')) {
    last += 2;
    const unit = unitAt(tokens, last);
    if (unit) return unit === 'ml' ? (tokens[last - 1]?.id === '/' ? 'bare' : null) : unit;
  }
  if (last > at && (tokens[at + 1]?.id !== '-' || doses.length === 0)) return 'bare';
  const previous = doses.at(-1);
  const follows = previous && at - previous.at <= 3 && is(tokens[at - 1], 'link', '/', 'and', '-');
  if (!follows || previous.perMl !== null) return null;
  if (previous.written === 'bare') return 'bare';
  const isCount = tokens[at - 1]?.id === '-' || (tokens[at]?.value ?? 0) < SPOON_ML;
  return previous.unit === 'MG' && !isCount ? 'mg' : null;
}

/** The doses and volumes of a label, in order. */
export function readQuantities(tokens: readonly Token[]): Quantities {
  const found: Quantities = { doses: [], volumes: [], used: new Set() };
  const { doses, volumes, used } = found;
  const isLiquid = has(tokens, 'unit', 'ml') || has(tokens, 'form', 'syrup', 'suspension');
  const isPerDose = (at: number): boolean => {
    const last = doses.at(-1);
    if (!last || last.perMl !== null || !is(tokens[at - 1], 'link', '/', 'per')) return false;
    // `250 mg (as sodium) per 5 ml`
    return tokens
      .slice(last.at + 1, at - 1)
      .every(({ role, id }) => OF_DOSE.includes(role) || id === 'of');
  };
  const setPerMl = (ml: number): void => {
    for (const dose of doses) dose.perMl ??= ml;
  };

  // `Each 5 ml contains 125 mg`
  let eachMl: number | null = null;

  tokens.forEach((token, at) => {
    const { role, id, value } = token;
    if (role === 'unit' && id === 'ml' && isPerDose(at)) setPerMl(1);
    if (role !== 'number' || !(value > 0)) return;

    const own = unitAt(tokens, at);
    if (own === 'ml' || (!own && isLiquid && value === SPOON_ML && isPerDose(at))) {
      if (isPerDose(at)) setPerMl(value);
      else if (/^(?:each|cada|chaque)$/.test(tokens[at - 1]?.text ?? '')) eachMl = value;
      else volumes.push(value);
    } else if (own !== '%' || !isOfSolvent(tokens, at)) {
      const name = own ?? sharedUnit(tokens, at, doses);
      if (!name) return;
      const [unit, scale] = SCALES[name] ?? ['MG', 1];
      const written = name === '%' ? 'percent' : name === 'bare' ? 'bare' : 'unit';
      doses.push({ value: tidy(value * scale), unit, perMl: name === '%' ? 1 : null, at, written });
    }
    used.add(at);
  });

  if (eachMl !== null) setPerMl(eachMl);
  // `125 mg 5 ml 100 ml`
  if (volumes.length === 2 && volumes[0] === SPOON_ML && doses[0]?.perMl === null) {
    setPerMl(SPOON_ML);
    volumes.shift();
  }
  return found;
}

function isOfSolvent(tokens: readonly Token[], at: number): boolean {
  const near = [...tokens.slice(Math.max(0, at - 2), at), ...tokens.slice(at + 2, at + 4)];
  return has(near, 'solvent');
}
