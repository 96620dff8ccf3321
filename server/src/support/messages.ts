import type english from './locales/en.json';

declare module '../platform/i18n/messages' {
  interface MessageFiles {
    support: typeof english;
  }
}

/** The bundler takes in every file that this path can name. */
export function supportMessages(language: string): object[] {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- import() would make every message asynchronous
  return [require(`./locales/${language}.json`) as object];
}
