import { defineTexts } from '@amc-portal/shared-sdk';
import english from './locales/en.json';

export const useTexts = defineTexts<typeof english>(
  'shell',
  (language) => import(`./locales/${language}.json`),
  english,
);
