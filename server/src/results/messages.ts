import charts from './charts/locales/en.json';
import dhis2 from './dhis2/locales/en.json';
import explanation from './explanation/locales/en.json';
import extract from './extract/locales/en.json';
import notes from './notes/locales/en.json';
import report from './report/locales/en.json';
import whoFiles from './who-files/locales/en.json';

/** By the folder of the feature that keeps them. */
const ENGLISH = { charts, dhis2, explanation, extract, notes, report, 'who-files': whoFiles };

declare module '../platform/i18n/messages' {
  interface MessageFiles {
    results: (typeof ENGLISH)[keyof typeof ENGLISH];
  }
}

/** The bundler takes in every file that this path can name. */
export function resultMessages(language: string): object[] {
  return Object.keys(ENGLISH).map(
    // eslint-disable-next-line @typescript-eslint/no-require-imports -- import() would make every message asynchronous
    (feature) => require(`./${feature}/locales/${language}.json`) as object,
  );
}
