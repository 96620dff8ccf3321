/** Each language by its own name. */
export const LANGUAGES = { en: 'English', fr: 'Français', es: 'Español', ar: 'العربية' } as const;
export type Language = keyof typeof LANGUAGES;

export const LANGUAGE_CODES = Object.keys(LANGUAGES) as Language[];

/** The first of the tags, such as `fr-CH`, that is one of ours. */
export function pickLanguage(tags: readonly (string | null | undefined)[]): Language {
  const codes = tags.map((tag) => tag?.trim().split(/[-;]/)[0]?.toLowerCase());
  return codes.find((code): code is Language => LANGUAGE_CODES.includes(code as Language)) ?? 'en';
}
