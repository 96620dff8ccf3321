import { defineTexts, type TextKey } from './defineTexts';
import { i18n } from './i18n';
import english from './locales/en.json';

const NAMESPACE = 'sdk';

export const useSdkTexts = defineTexts<typeof english>(
  NAMESPACE,
  (language) => import(`./locales/${language}.json`),
  english,
);

/** For code outside React. `AppProviders` has loaded the user's language by then. */
export function sdkText(key: TextKey<typeof english>, values?: Record<string, unknown>): string {
  return i18n.t(key, { ...values, ns: NAMESPACE });
}
