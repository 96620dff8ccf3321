import type { LabelFields } from './labelReading';
import type { Notes } from './Notes';
import { isBoxOfOne, type Pack } from './packs';
import { INFUSION_ML } from './routes';
import { isPowder, readVolumes, SMALLEST_BOTTLE_ML, type Facts } from './volumes';
import { has, type Token } from './words/term';

type Items = Pick<LabelFields, 'concentrationVolume' | 'volume' | 'packsize'>;

const FOSFOMYCIN = 'J01XX01';
const INFUSION_SIZES = [50, 100, 150, 200, 250, 300, 400, 500];
/** Quinolones, nitroimidazoles, linezolid and fluconazole are infused from a bottle or a bag. */
const INFUSED = /^(?:J01M|J01XD|J01XX08|J02AC01)/;

/** Whether a count may be the millilitres of a bottle, which must not count twice. */
function mayBeVolume(tokens: readonly Token[], facts: Facts, count: number): boolean {
  const { atc5, route, perMl, volumes } = facts;
  const ml = volumes[0] ?? perMl;
  if (route === 'O') {
    if (has(tokens, 'form', 'tablet', 'capsule', 'gel')) return false;
    const isLiquid = has(tokens, 'form', 'syrup', 'suspension', 'solution', 'drops');
    if (ml === null && (has(tokens, 'form', 'sachet') || !isLiquid)) return false;
    return count >= SMALLEST_BOTTLE_ML || (count > 1 && count === volumes[0]);
  }
  if (isPowder(tokens, facts)) return false;
  if (ml !== null && ml >= INFUSION_ML) return count % ml === 0 || INFUSION_SIZES.includes(count);
  return volumes.length === 0 && INFUSED.test(atc5) && INFUSION_SIZES.includes(count);
}

/** The volume of one item and the number of items, from the label's count and a column's. */
export function readItems(
  tokens: readonly Token[],
  facts: Facts,
  counts: { pack: Pack | null; column: number | null },
  notes: Notes,
): Items {
  const { route, perMl } = facts;
  const { pack, column } = counts;
  const volumes = [...facts.volumes];
  const wholeMl = perMl !== null && perMl >= SMALLEST_BOTTLE_ML ? perMl : undefined;
  const doubtCount = (count: number): void =>
    notes.doubt('packsize', 'pack_conflict', { counts: `1, ${count}` });

  /** The count, or null where it is taken for the volume. `isSaid` makes an equal volume certain. */
  function asCount(count: number, isSaid: boolean): number | null {
    if (!mayBeVolume(tokens, { ...facts, volumes }, count)) return count;
    const ml = volumes[0] ?? wholeMl;
    if (ml === undefined) {
      volumes.push(count);
      notes.doubt('volume', 'volume_unclear');
      return null;
    }
    if (ml !== count || !isSaid || count < SMALLEST_BOTTLE_ML) doubtCount(count);
    return ml === count ? null : count;
  }

  const own = pack && (pack.isOfContainers ? pack.size : asCount(pack.size, pack.isInBottle));
  const isByItem = has(tokens, 'form', 'tablet', 'capsule', 'gel');
  if (own !== null && own > 1 && pack?.isInBottle && route !== 'O' && !isByItem) doubtCount(own);
  const other = column === null || column === own ? column : asCount(column, true);
  if (own === null && other !== null) {
    if (!notes.reasons.some(({ code }) => code === 'from_columns')) notes.add('from_columns');
  } else if (own !== null && other !== null && own !== other) {
    notes.doubt('packsize', 'columns_differ', { own, other });
  }

  const liquid = readVolumes(tokens, { ...facts, volumes }, notes);
  const { volume } = liquid;
  const packsize = own ?? other;
  if (packsize !== null) {
    const isCounted = own !== null && pack?.isMarked;
    if (!isCounted && packsize > 1 && packsize === volume) doubtCount(packsize);
    return { ...liquid, packsize };
  }

  const isBottle =
    volume !== null && (route === 'O' || volume >= INFUSION_ML || has(tokens, 'form', 'bottle'));
  const isSingle = has(tokens, 'form', 'bottle') || (route === 'O' && facts.atc5 === FOSFOMYCIN);
  if (isBottle || (!isByItem && isBoxOfOne(tokens))) notes.add('pack_single');
  // These are sold singly more often than in any other number.
  else if (route === 'P' || (!isByItem && isSingle)) notes.doubt('packsize', 'pack_missing');
  else return { ...liquid, packsize: null };
  return { ...liquid, packsize: 1 };
}
