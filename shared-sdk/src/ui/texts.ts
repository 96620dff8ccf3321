import { defineTexts } from '../texts/defineTexts';
import english from './locales/en.json';

// English comes with the code, so that a failed load can still be explained.
export const useTexts = defineTexts<typeof english>(
  'ui',
  (language) => import(`./locales/${language}.json`),
  english,
);
