import activity from './activity/locales/en.json';
import http from './http/locales/en.json';

/** By the folder of the feature that keeps them. */
const ENGLISH = { activity, http };

declare module './i18n/messages' {
  interface MessageFiles {
    platform: (typeof ENGLISH)[keyof typeof ENGLISH];
  }
}

/** The bundler takes in every file that this path can name. */
export function platformMessages(language: string): object[] {
  return Object.keys(ENGLISH).map(
    // eslint-disable-next-line @typescript-eslint/no-require-imports -- import() would make every message asynchronous
    (feature) => require(`./${feature}/locales/${language}.json`) as object,
  );
}
