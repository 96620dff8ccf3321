import { defineTexts } from '@amc-portal/shared-sdk';
import type english from './locales/en.json';

export const useTexts = defineTexts<typeof english>(
  'api-tokens',
  (language) => import(`./locales/${language}.json`),
);
