import countries from './countries/locales/en.json';
import editions from './editions/locales/en.json';
import provinces from './provinces/locales/en.json';
import tables from './tables/locales/en.json';

/** By the folder of the feature that keeps them. */
const ENGLISH = { countries, provinces, editions, tables };

declare module '../platform/i18n/messages' {
  interface MessageFiles {
    reference: (typeof ENGLISH)[keyof typeof ENGLISH];
  }
}

/** The bundler takes in every file that this path can name. */
export function referenceMessages(language: string): object[] {
  return Object.keys(ENGLISH).map(
    // eslint-disable-next-line @typescript-eslint/no-require-imports -- import() would make every message asynchronous
    (feature) => require(`./${feature}/locales/${language}.json`) as object,
  );
}
