import type { Notes } from './Notes';
import { sizeOf, SPOON_ML, type Quantities } from './quantities';
import { isOnlyInjected } from './usualStrengths';
import { has, is, type Token } from './words/term';

/** Each form's route, and how firmly it says so: an "oral ampoule" is oral. */
const FORM_ROUTES: Record<string, readonly [route: string, weight: number]> = {
  oral: ['O', 3],
  injection: ['P', 3],
  rectal: ['R', 3],
  inhaled: ['IS', 3],
  nebulised: ['IS', 3],
  tablet: ['O', 3],
  syrup: ['O', 3],
  vial: ['P', 2],
  bag: ['P', 2],
  capsule: ['O', 2],
  gel: ['O', 2],
  sachet: ['O', 2],
  suspension: ['O', 1],
  drops: ['O', 1],
  syringe: ['P', 0],
};

/** Drops of these are for the eye or the ear, unless the label says oral. */
const EYE_DROPS = /floxacin|chloramphenicol|gentamicin|tobramycin|neomycin|polymyxin|fusidic/;
/** Beside a tablet or an injection, any other word for a local use may be a brand or a second use. */
const OUTWEIGHS_FORM =
  /^(?:vag|ovul|ovuli|pess|g[iy]n[eo]|vet|intra|o(?:ph|f)th?al|oint|cream|crem[ae]|pomm?ad|loz|implant|eye|oti[cq]|coll?[iy]r|sucer)/;
/** Strengths in mg that are made for a nebuliser, and come in ampoules or vials too. */
const NEBULISED: Record<string, number> = { tobramycin: 300, amikacin: 590, aztreonam: 75 };
export const INFUSION_ML = 50;

/** The word that shows a label to be for the skin, eye, ear or vagina. */
export function findLocalForm(tokens: readonly Token[]): Token | undefined {
  const isSystemic =
    has(tokens, 'form', 'tablet', 'capsule', 'syrup', 'injection') ||
    has(tokens, 'form', 'inhaled', 'nebulised') ||
    (has(tokens, 'form', 'oral') && has(tokens, 'form', 'suspension', 'solution', 'powder'));
  const mayBeMaker = has(tokens, 'form', 'suspension', 'vial', 'sachet');
  const local = tokens.find(({ role, match, text }) => {
    if (role !== 'local' || match === 'guessed') return false;
    if (isSystemic) return OUTWEIGHS_FORM.test(text) && (match === 'exact' || /^v/.test(text));
    return match === 'exact' || !mayBeMaker;
  });
  if (local) return local;
  if (isSystemic) return undefined;
  const form = tokens.find(({ role, id }) => role === 'form' && (id === 'gel' || id === 'drops'));
  if (!form) return findLonePercentage(tokens);
  if (form.id === 'gel') {
    const isSpread =
      has(tokens, 'unit', '%', 'ml') ||
      has(tokens, 'pack', 'tube') ||
      tokens.some((token, at) => is(token, 'unit', 'g') && tokens[at - 1]?.value !== 1);
    const isCapsule =
      (has(tokens, 'unit', 'mg', 'g') || tokens.some(({ value }) => value >= 100)) && !isSpread;
    return isCapsule ? undefined : form;
  }
  if (has(tokens, 'form', 'oral', 'suspension', 'syrup') && !has(tokens, 'unit', '%')) {
    return undefined;
  }
  return has(tokens, 'unit', '%') || tokens.some(({ id }) => EYE_DROPS.test(id)) ? form : undefined;
}

/** A percentage with no form and no infusion's volume is how drops and creams are written. */
function findLonePercentage(tokens: readonly Token[]): Token | undefined {
  const percent = tokens.find((token) => is(token, 'unit', '%'));
  if (!percent || has(tokens, 'solvent')) return undefined;
  const isSystemic = tokens.some(
    ({ role, id, value }) => (role === 'form' && id in FORM_ROUTES) || value >= INFUSION_ML,
  );
  return isSystemic ? undefined : percent;
}

/** The route that the label's words give. */
export function statedRoute(
  tokens: readonly Token[],
  { doses }: Quantities,
  ingredient: string,
  notes: Notes,
): string | null {
  let best: { route: string; weight: number; word: string } | null = null;
  let rival: string | null = null;
  for (const { role, id, text } of tokens) {
    const form = role === 'form' && FORM_ROUTES[id];
    if (!form) continue;
    const [route, weight] = form;
    if (!best || weight > best.weight) {
      if (best?.route === 'O' && best.weight === 2 && route === 'P') rival = best.word;
      best = { route, weight, word: text };
    } else if (route !== best.route && (weight === best.weight || id === 'capsule')) {
      if (best.route !== 'IS' || id !== 'capsule') rival = text;
    }
  }
  if (!best) return null;
  // Only the depot penicillins are injected as a suspension; elsewhere `inf` may mean infant.
  if (best.route === 'P' && !ingredient.includes('benzylpenicillin')) {
    rival ??= tokens.find((token) => is(token, 'form', 'suspension'))?.text ?? null;
  }
  rival ??= tokens.find(({ role, match }) => role === 'local' && match === 'exact')?.text ?? null;
  if (rival) notes.doubt('route', 'route_conflict', { word: best.word, other: rival });

  if (
    best.route === 'P' &&
    best.weight < 3 &&
    doses[0] &&
    NEBULISED[ingredient] === sizeOf(doses[0])
  ) {
    notes.doubt('route', 'route_assumed', { route: 'IS' });
    return 'IS';
  }
  const isDry =
    best.route === 'IS' &&
    has(tokens, 'form', 'powder', 'capsule', 'gel') &&
    !has(tokens, 'form', 'nebulised', 'solution');
  const route = isDry ? 'IP' : best.route;
  notes.add('route_read', { word: best.word, route });
  return route;
}

/** The route of a label that names no form, from the routes that its substance has. */
export function inferRoute(
  tokens: readonly Token[],
  { doses, volumes }: Quantities,
  routes: readonly string[],
  ingredients: readonly string[],
  notes: Notes,
): string | null {
  const perMl = doses[0]?.perMl ?? null;
  const ml = volumes[0] ?? perMl ?? 0;
  // An unknown word may be a form, and a percentage is how eye drops are written.
  const isPlain = !tokens.some(({ role }, at) => role === 'unknown' && at > 0);
  const isPercent = doses[0]?.written === 'percent';
  const only = routes.every((route) => route === routes[0]) ? routes[0] : undefined;
  if (only && isPlain && !isPercent) {
    notes.add('route_only', { route: only });
    return only;
  }

  const isSpooned = perMl === SPOON_ML && ml >= 3 * SPOON_ML;
  const isInfused = !isSpooned && perMl !== null && perMl >= INFUSION_ML;
  const isInjected =
    ml > 0
      ? perMl !== SPOON_ML
      : has(tokens, 'form', 'powder', 'bottle') ||
        has(tokens, 'solvent') ||
        isOnlyInjected(ingredients, doses[0]);
  const route = only ?? [isInjected ? 'P' : 'O', 'P', 'O'].find((one) => routes.includes(one));
  if (!route) {
    notes.doubt('route', 'route_missing');
    return null;
  }
  if (isPlain && ((isSpooned && route === 'O') || (isInfused && route === 'P'))) {
    notes.add('route_by_volume', { route });
  } else notes.doubt('route', 'route_assumed', { route });
  return route;
}
