import type { LabelFields } from './labelReading';
import type { Notes } from './Notes';
import { SPOON_ML } from './quantities';
import { INFUSION_ML } from './routes';
import { has, type Token } from './words/term';

type Volumes = Pick<LabelFields, 'concentrationVolume' | 'volume'>;

interface Facts {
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
  J01FF01: [150],
  J01FF02: [300],
  P01BC01: [300],
};
/** An oral strength per this much or more is the whole bottle's: `600 mg/15 ml`. */
export const SMALLEST_BOTTLE_ML = 15;

/** The volume that holds the strength, and that of one item. */
export function readVolumes(tokens: readonly Token[], facts: Facts, notes: Notes): Volumes {
  const { atc5, route, size, perMl, volumes } = facts;
  const volume = volumes[0] ?? null;
  const hasSolvent = has(tokens, 'solvent', 'solvent') && (route === 'P' || route === 'IS');
  const isPowder = hasSolvent || (route === 'P' && has(tokens, 'form', 'powder'));

  // Depot penicillins and infusions also come ready mixed.
  const isMixed = perMl !== null && (perMl >= INFUSION_ML || atc5.startsWith('J01CE'));
  if (isPowder || (route === 'P' && POWDERS.test(atc5) && !isMixed)) {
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
    if (volume !== null && volume < perMl) notes.doubt('volume', 'volume_unclear');
    return { concentrationVolume: perMl, volume: volume ?? (isWhole ? perMl : null) };
  }

  if (route === 'O') {
    const isLiquid = has(tokens, 'form', 'syrup', 'suspension', 'solution', 'drops');
    const isByItem = has(tokens, 'form', 'tablet', 'capsule', 'sachet');
    if (volume === null && (!isLiquid || isByItem)) return NO_VOLUMES;
    if (size === null) return { concentrationVolume: null, volume };
    const assumed = has(tokens, 'form', 'drops') ? 1 : SPOON_ML;
    notes.doubt('concentrationVolume', 'concentration_missing', { volume: assumed });
    return { concentrationVolume: assumed, volume };
  }
  if (volume !== null && volume !== 1 && size !== null && PER_ML[atc5]?.includes(size)) {
    notes.doubt('concentrationVolume', 'concentration_missing', { volume });
  }
  return { concentrationVolume: volume, volume };
}
