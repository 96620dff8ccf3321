import { pickLanguage, type Language } from '../contract/languages';
import { i18n } from './i18n';

const STORAGE_KEY = 'language';

/** Also remembered in this browser, for the pages before the sign-in. */
export function setLanguage(language: Language): void {
  localStorage.setItem(STORAGE_KEY, language);
  if (i18n.language !== language) void i18n.changeLanguage(language);
}

export function startInPreferredLanguage(): void {
  void i18n.changeLanguage(
    pickLanguage([localStorage.getItem(STORAGE_KEY), ...navigator.languages]),
  );
}

/** What the browser asks for, whoever used the portal in it last. */
export function browserLanguage(): Language {
  return pickLanguage([...navigator.languages]);
}
