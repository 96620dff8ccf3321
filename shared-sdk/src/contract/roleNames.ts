import type { Language } from './languages';
import { ROLE_NAMES } from './permissions';

const TRANSLATIONS = new Map<string, Record<Exclude<Language, 'en'>, string>>([
  [ROLE_NAMES.administrator, { fr: 'Administrateur', es: 'Administrador', ar: 'المسؤول' }],
  [
    ROLE_NAMES.focalPoint,
    { fr: 'Point focal national', es: 'Punto focal nacional', ar: 'جهة التنسيق الوطنية' },
  ],
  [
    ROLE_NAMES.dataManager,
    { fr: 'Gestionnaire de données', es: 'Gestor de datos', ar: 'مدير البيانات' },
  ],
]);

/** A built-in role's name in a language. Any other role has the one name that it was given. */
export function roleName(stored: string, language: string): string {
  const names: Record<string, string> | undefined = TRANSLATIONS.get(stored);
  return names?.[language] ?? stored;
}
