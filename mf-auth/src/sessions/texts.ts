import { defineTexts } from '@amc-portal/shared-sdk';
import type english from './locales/en.json';

export const useTexts = defineTexts<typeof english>(
  'sessions',
  (language) => import(`./locales/${language}.json`),
);
