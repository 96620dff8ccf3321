import { calculateProduct } from '../calculation/calculateRow';
import type { Reference } from '../reference/reference';
import type { LabelFields, LabelReasonCode } from './labelReading';
import type { Notes } from './Notes';
import { INFUSION_ML } from './routes';
import { has, type Token } from './words/term';

/** The DDD that one tablet, vial or bottle holds, from the weakest sold to the strongest. */
const DDD_PER_ITEM = { least: 0.015, most: 12, leastInBottle: 0.1, mostInBottle: 60 };
const HEAVIEST_TABLET_G = 2;
const STRONGEST_INFUSION_G_PER_ML = 0.05;

const NEEDED: readonly [keyof LabelFields, LabelReasonCode][] = [
  ['route', 'route_missing'],
  ['strength', 'strength_missing'],
  ['packsize', 'pack_missing'],
];

/** Doubts what is missing, and a strength that no such product has. */
export function checkFields(
  tokens: readonly Token[],
  fields: LabelFields,
  reference: Reference,
  notes: Notes,
): void {
  for (const [field, code] of NEEDED) {
    if (fields[field] === null && !notes.doubts.includes(field)) notes.doubt(field, code);
  }
  const { atc5, route, strength, strengthUnit, concentrationVolume, volume } = fields;
  if ((concentrationVolume === null) !== (volume === null)) {
    notes.doubt(volume === null ? 'volume' : 'concentrationVolume', 'volume_missing');
  }
  if (!atc5 || !route || strength === null) return;
  if (!strengthUnit) return notes.doubt('strengthUnit', 'strength_missing');

  const { salt, combination } = fields;
  const item = {
    atc5,
    route,
    salt,
    combination,
    strength,
    strengthUnit,
    concentrationVolume,
    volume,
    packsize: 1,
  };
  const { dddPerUnit, leftOut, content } = calculateProduct(item, reference);
  const isBottle = route === 'O' && volume !== null;
  const least = isBottle ? DDD_PER_ITEM.leastInBottle : DDD_PER_ITEM.least;
  const most = isBottle ? DDD_PER_ITEM.mostInBottle : DDD_PER_ITEM.most;
  const isTooHeavy =
    content?.unit === 'G' &&
    content.value > HEAVIEST_TABLET_G &&
    has(tokens, 'form', 'tablet', 'capsule');
  // Large bottles of a strong injection are made for animals.
  const isTooStrong =
    route === 'P' &&
    content?.unit === 'G' &&
    (volume ?? 0) >= INFUSION_ML &&
    content.value / (volume ?? 1) >= STRONGEST_INFUSION_G_PER_ML;
  if (leftOut === 'unit_mismatch') notes.doubt('strengthUnit', 'unit_unusual');
  else if (
    isTooHeavy ||
    isTooStrong ||
    (dddPerUnit !== null && (dddPerUnit < least || dddPerUnit > most))
  ) {
    notes.doubt('strength', 'strength_unusual');
  }
}
