import type { Notes } from './Notes';
import { isMass, sizeOf, withSize, type Dose } from './quantities';
import { listDoses, withoutTotal } from './strengths';

/** The counted substance's mg, by the one number that labels give: its own, or a usual sum. */
type Shares = Record<number, number>;

const own = (...sizes: number[]): Shares => Object.fromEntries(sizes.map((size) => [size, size]));

/** By substance, or by substance and route. A number that can be either is left out. */
const SHARES: Record<string, Shares> = {
  'amoxicillin O': {
    ...own(125, 200, 250, 400, 500, 600, 875),
    ...{ 156: 125, 228: 200, 281: 250, 312: 250, 375: 250, 457: 400, 562: 500, 625: 500 },
    ...{ 642: 600, 1062: 1000, 1125: 1000 },
  },
  'amoxicillin P': {
    ...own(500, 1000, 2000),
    ...{ 300: 250, 550: 500, 600: 500, 1100: 1000, 1200: 1000, 2200: 2000 },
  },
  ampicillin: { ...own(500, 1000, 2000), 375: 250, 750: 500, 1500: 1000, 3000: 2000 },
  piperacillin: { ...own(2000, 3000, 4000), 1125: 1000, 2250: 2000, 3375: 3000, 4500: 4000 },
  ticarcillin: { ...own(3000), 1600: 1500, 3100: 3000, 3200: 3000, 5200: 5000 },
  cefuroxime: { ...own(250, 500), 375: 250, 625: 500 },
  cefixime: { ...own(100, 200), 325: 200 },
  cefpodoxime: { ...own(100, 200), 325: 200 },

  cefotaxime: { 375: 250, 750: 500, 1500: 1000 },
  ceftriaxone: { ...own(1000), 281: 250, 375: 250, 562: 500, 750: 500, 1125: 1000, 1500: 1000 },
  ceftazidime: { ...own(2000), 1125: 1000, 2500: 2000 },
  ceftolozane: { ...own(1000), 1500: 1000 },
  cefepime: { 1125: 1000, 2500: 2000 },
  imipenem: { ...own(250, 500), 1250: 500 },
  artemether: { ...own(20, 40, 80), 140: 20, 560: 80 },
  pyrimethamine: { 525: 25 },
};
/** Usual, but not certain: a 1 g tablet of co-amoxiclav is mostly 875/125, and sometimes 1000/62.5. */
const LIKELY_SHARES: Record<string, Shares> = {
  'amoxicillin O': { 1000: 875 },
  cefoperazone: { 1000: 500, 1500: 1000, 2000: 1000, 3000: 2000 },
  imipenem: { 1000: 500 },
  meropenem: { 2000: 1000 },
};

/** Elsewhere the counted substance is the largest part. */
const SMALLEST_PART = ['artemether', 'pyrimethamine'];
/** Further apart than this, two numbers are in different units: `1/125 mg`. */
const WIDEST_RATIO = 21;

function shareOf(shares: Shares | undefined, size: number): number | undefined {
  // 312.5 is also written 312 and 313.
  return (
    shares?.[Math.floor(size)] ?? (size % 25 === 0 ? undefined : shares?.[Math.ceil(size) - 1])
  );
}

/** The strength of a product in which one substance counts, such as an antibacterial with an inhibitor. */
export function countedDose(
  all: readonly Dose[],
  { name, parts, route }: { name: string; parts: number; route: string | null },
  notes: Notes,
): Dose | null {
  const doses = withoutTotal(all, parts).toSorted((a, b) => sizeOf(b) - sizeOf(a));
  const [largest, smallest] = [doses[0], doses.at(-1)];
  if (!largest || !smallest) return null;

  const shareIn = (table: Record<string, Shares>, size: number): number | undefined =>
    shareOf(table[`${name} ${route}`] ?? table[name], size);

  if (doses.length > 1) {
    const isOdd = !doses.every(isMass) || sizeOf(largest) > WIDEST_RATIO * sizeOf(smallest);
    const isMixed = doses.some(({ perMl }) => perMl !== null && perMl !== largest.perMl);
    if (isOdd || isMixed || doses.length !== parts) {
      notes.doubt('strength', 'strength_conflict', { strengths: listDoses(all) });
    }
    notes.add('first_counts', { name });
    const dose = SMALLEST_PART.includes(name) ? smallest : largest;
    // `625 mg (amoxicillin 500 mg)` gives the sum and the part, and not two parts.
    const share = shareIn(SHARES, sizeOf(dose));
    if (share !== undefined && share !== sizeOf(dose)) {
      if (share === sizeOf(smallest)) return smallest;
      notes.doubt('strength', 'sum_unclear', { name });
    }
    return dose;
  }

  const size = isMass(largest) ? sizeOf(largest) : 0;
  const share = shareIn(SHARES, size);
  if (share === size) notes.add('first_counts', { name });
  else if (share) notes.add('sum_split', { name, total: size, share });
  else notes.doubt('strength', 'sum_unclear', { name });
  const proposed = share ?? shareIn(LIKELY_SHARES, size);
  return proposed ? withSize(largest, proposed) : null;
}
