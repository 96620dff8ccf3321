import { roleName } from '@amc-portal/shared-sdk/contract';
import type { Language } from '@amc-portal/shared-sdk/contract';
import type { Queries } from '../database/database';
import type { Names } from '../database/search';
import ar from './locales/ar.json';
import en from './locales/en.json';
import es from './locales/es.json';
import fr from './locales/fr.json';

export type CodeGroup = keyof typeof en;

const NAMES: Record<Language, typeof en> = { en, fr, es, ar };

/** The words that the pages show for codes. A test keeps the two alike. */
export function codeNames(group: CodeGroup, language: Language = 'en'): Names {
  return new Map(Object.entries<string>(NAMES[language][group]));
}

/** By their stored names. */
export async function readRoleLabels(db: Queries, language: Language = 'en'): Promise<Names> {
  const roles = await db.selectFrom('roles').select('name').execute();
  return new Map(roles.map(({ name }) => [name, roleName(name, language)]));
}
