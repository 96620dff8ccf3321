import { FEATURE_MESSAGES } from './messages';

/** The bundler takes in every file that these paths can name. */
function readFile(feature: string, language: string): object {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- import() would make every message asynchronous
  return require(`../${feature}/locales/${language}.json`) as object;
}

export function messagesIn(language: string): Record<string, string> {
  const files = Object.keys(FEATURE_MESSAGES).map((feature) => readFile(feature, language));
  return Object.assign({}, ...files) as Record<string, string>;
}
