import { defineTexts } from '../../texts/defineTexts';
import type english from './locales/en.json';

export const useTexts = defineTexts<typeof english>(
  'ui-jobs',
  (language) => import(`./locales/${language}.json`),
);
