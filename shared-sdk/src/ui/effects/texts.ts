import { defineTexts } from '../../texts/defineTexts';
import english from './locales/en.json';

export const useTexts = defineTexts<typeof english>(
  'ui-effects',
  (language) => import(`./locales/${language}.json`),
  english,
);
