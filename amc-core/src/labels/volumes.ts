import type { LabelFields } from './labelReading';
import type { Notes } from './Notes';
import { SPOON_ML } from './quantities';
import { INFUSION_ML } from './routes';
import { has, is, type Token } from './words/term';

type Volumes = Pick<LabelFields, 'concentrationVolume' | 'volume'>;

export interface Facts {
  atc5: string;
  route: string | null;
  /** The strength in mg or IU, and the millilitres that the label says hold it. */
  size: number | null;
  perMl: number | null;
  volumes: readonly number[];
}

const NO_VOLUMES: Volumes = { concentrationVolume: null, volume: null };
/** Beta-lactams, glycopeptides and streptomycin are injected from a powder. */
const POWDERS = /^J01(?:C|D|XA|GA)/;
/** Usual mg per ml. `Gentamicin 40 mg 2 ml` may hold 40 mg or 80. */
const PER_ML: Record<string, number[]> = {
  J01GB01: [10, 40],
  J01GB03: [10, 40],
  J01GB06: [50, 125, 250],
  J01GB07: [25, 100],
  J01FF01: [150],
  J01FF02: [300],
  P01BC01: [300],
  P01BE02: [20, 40, 80],
};
const NYSTATIN = 'A07AA02';
/** From so many mg, a syrup of azithromycin or artemether is named by all that its bottle holds. */
const LEAST_IN_BOTTLE: Record<string, number> = { J01FA10: 600, P01BF01: 90 };
const STRONGEST_INFUSION_MG = 5;
/** An oral strength per this much or more is the whole bottle's: `600 mg/15 ml`. */
export const SMALLEST_BOTTLE_ML = 15;

/** `80 mg/1 ml` is often the whole ampoule, where `80 mg/ml` is only a concentration. */
const isOneMl = (tokens: readonly Token[]): boolean =>
  tokens.some(({ value }, at) => value === 1 && is(tokens[at + 1], 'unit', 'ml'));

/** Whether it is injected or inhaled from a powder, so that its millilitres are the solvent's. */
export function isPowder(tokens: readonly Token[], { atc5, route, perMl }: Facts): boolean {
  if (has(tokens, 'solvent', 'solvent') && (route === 'P' || route === 'IS')) return true;
  // Depot penicillins and infusions also come ready mixed.
  const isMixed = perMl !== null && (perMl >= INFUSION_ML || atc5.startsWith('J01CE'));
  return route === 'P' && (has(tokens, 'form', 'powder') || (POWDERS.test(atc5) && !isMixed));
}

/** The volume that holds the strength, and that of one item. */
export function readVolumes(tokens: readonly Token[], facts: Facts, notes: Notes): Volumes {
  const { atc5, route, size, perMl, volumes } = facts;
  // A smaller volume beside a syrup's is more likely that of its measure.
  const volume = route === 'O' && volumes.length > 1 ? Math.max(...volumes) : (volumes[0] ?? null);
  if (isPowder(tokens, facts)) {
    const ml = volume ?? perMl;
    if (perMl === null || (perMl !== 1 && volumes.every((one) => one === perMl))) {
      if (ml !== null) notes.add('solvent_ignored', { volume: ml });
      return NO_VOLUMES;
    }
    notes.doubt('volume', 'volume_unclear');
    return { concentrationVolume: perMl, volume };
  }

  const isSolid = has(tokens, 'form', 'tablet', 'capsule', 'gel');
  if (volumes.some((one) => one !== volume) || (isSolid && (volume ?? perMl) !== null)) {
    notes.doubt('volume', 'volume_unclear');
  }
  if (perMl !== null) {
    const isWhole = route === 'O' ? perMl >= SMALLEST_BOTTLE_ML : perMl !== 1;
    const isSpoonful = route === 'O' && volume !== null && volume <= SPOON_ML;
    if (volume !== null && (volume < perMl || isSpoonful)) notes.doubt('volume', 'volume_unclear');
    // `5 g/100 ml` is how some registers write any concentration.
    if (volume === null && perMl === 100 && route === 'O') notes.doubt('volume', 'volume_unclear');
    if (volume === null && perMl === 1 && route === 'P' && isOneMl(tokens)) {
      notes.doubt('volume', 'volume_unclear');
      return { concentrationVolume: 1, volume: 1 };
    }
    return { concentrationVolume: perMl, volume: volume ?? (isWhole ? perMl : null) };
  }

  if (route === 'O') {
    const isLiquid =
      has(tokens, 'form', 'syrup', 'suspension', 'solution', 'drops') ||
      (has(tokens, 'form', 'powder') && has(tokens, 'form', 'bottle'));
    const isByItem =
      has(tokens, 'form', 'tablet', 'capsule') ||
      (has(tokens, 'form', 'sachet') && !has(tokens, 'form', 'bottle'));
    if (volume === null && (!isLiquid || isByItem)) return NO_VOLUMES;
    if (size === null) return { concentrationVolume: null, volume };
    const isPerMl = has(tokens, 'form', 'drops') || atc5 === NYSTATIN;
    const isOfBottle = size >= (LEAST_IN_BOTTLE[atc5] ?? Infinity) && volume !== null;
    const assumed = isOfBottle ? volume : isPerMl ? 1 : SPOON_ML;
    notes.doubt('concentrationVolume', 'concentration_missing', { volume: assumed });
    return { concentrationVolume: assumed, volume };
  }
  // No infusion holds so little in all: `2 mg 100 ml` is per ml.
  if (volume !== null && volume >= INFUSION_ML && size !== null && size <= STRONGEST_INFUSION_MG) {
    notes.doubt('concentrationVolume', 'concentration_missing', { volume: 1 });
    return { concentrationVolume: 1, volume };
  }
  if (volume !== null && volume !== 1 && size !== null && PER_ML[atc5]?.includes(size)) {
    notes.doubt('concentrationVolume', 'concentration_missing', { volume });
  }
  return { concentrationVolume: volume, volume };
}
