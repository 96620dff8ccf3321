import { defineTexts } from '@amc-portal/shared-sdk';
import type english from './locales/en.json';

export const useTexts = defineTexts<typeof english>(
  'reference-tables',
  (language) => import(`./locales/${language}.json`),
);

export type FieldName = keyof (typeof english)['fields'];
export type HintName = keyof (typeof english)['hints'];
export type ChoiceName = keyof (typeof english)['choices'];
