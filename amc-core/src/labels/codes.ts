import type { Catalogue } from './Catalogue';
import type { Notes } from './Notes';
import { has, type Token } from './words/term';

/** Substances with one code by mouth and another by injection. An edition may hold only one. */
const CODED_BY_ROUTE = `amphotericin colistin kanamycin metronidazole neomycin ornidazole polymyxin
  rifamycin streptomycin tinidazole vancomycin`.split(/\s+/);

/** The routes of a substance, with those that the edition lacks. */
export function routesOf(
  ingredients: readonly string[],
  codes: readonly string[],
  catalogue: Catalogue,
): string[] {
  const routes = codes.flatMap((code) => catalogue.routesOf(code));
  return CODED_BY_ROUTE.includes(ingredients.join()) ? [...routes, 'O', 'P'] : routes;
}

/** The code for a route. Null where the edition has the substance only under another route's code. */
export function chooseCode(
  ingredients: readonly string[],
  codes: readonly string[],
  route: string | null,
  catalogue: Catalogue,
  notes: Notes,
): string | null {
  const dosed = codes.filter((code) => route && catalogue.routesOf(code).includes(route));
  const isSwallowed = route === 'O' || route === 'R';
  const fitting = CODED_BY_ROUTE.includes(ingredients.join())
    ? codes.filter((code) => code.startsWith('J') !== isSwallowed)
    : codes;
  const candidates = dosed.length > 0 ? dosed : fitting;
  const code = candidates[0];
  if (!code) return null;
  if (candidates.length > 1) notes.doubt('atc5', 'code_unclear', { codes: candidates.join(', ') });
  if (route && dosed.length === 0 && catalogue.routesOf(code).length > 0) {
    notes.doubt('route', 'route_unusual', { route });
  }
  return code;
}

/** The salt, where it changes the DDD. `usual` is the salt that a column or the brand gives. */
export function chooseSalt(
  tokens: readonly Token[],
  { atc5, route, usual }: { atc5: string; route: string | null; usual: string | null },
  catalogue: Catalogue,
  notes: Notes,
): string | null {
  const lines = catalogue.dddsOf(atc5).filter(({ roa }) => roa === route);
  const salts = lines.map(({ salt }) => (salt === 'XXXX' ? null : salt || null));
  const salt =
    salts.find((one) => one && has(tokens, 'salt', one)) ?? salts.find((one) => one === usual);
  if (!salt) {
    if (salts.length > 0 && !salts.includes(null)) notes.doubt('salt', 'salt_missing');
    return null;
  }
  if (salt === 'ESUC' && !has(tokens, 'form', 'tablet')) {
    const forms = ['syrup', 'suspension', 'sachet', 'capsule', 'powder', 'drops'];
    if (forms.some((form) => has(tokens, 'form', form)) || has(tokens, 'unit', 'ml')) return null;
    notes.doubt('salt', 'salt_missing');
  }
  notes.add('salt_read', { salt });
  return salt;
}
