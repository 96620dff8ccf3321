import ar from './locales/ar.json';
import en from './locales/en.json';
import es from './locales/es.json';
import fr from './locales/fr.json';
import type { Suspicion } from './suspicion';

/** By language and `suspicionTextKeys`, with i18next's `{{param}}` placeholders. */
export const SUSPICION_TEXTS: Record<'en' | 'fr' | 'es' | 'ar', Record<string, string>> = {
  en,
  fr,
  es,
  ar,
};

/** The sentences that say what was seen, its likely cause, and what the fix does. */
export function suspicionTextKeys(
  suspicion: Pick<Suspicion, 'code' | 'variant' | 'cause' | 'fix'>,
): {
  what: string;
  cause: string;
  fix: string | null;
} {
  const { code, variant, cause, fix } = suspicion;
  const keyOf = (part: string): string =>
    `${code}.${variant}.${part}` in en ? `${code}.${variant}.${part}` : `${code}.${part}`;
  const isWholeYear = fix?.kind === 'divide_packages' && fix.product === null;
  return {
    what: keyOf('what'),
    cause: cause ? `cause.${cause}` : keyOf('cause'),
    fix: fix && `fix.${isWholeYear ? 'divide_year' : fix.kind}`,
  };
}
