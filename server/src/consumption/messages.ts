import brands from './brands/locales/en.json';
import collection from './collection/locales/en.json';
import entries from './entries/locales/en.json';
import hospitalActivity from './hospital-activity/locales/en.json';
import labels from './labels/locales/en.json';
import mappings from './mappings/locales/en.json';
import registry from './registry/locales/en.json';
import rows from './rows/locales/en.json';
import sources from './sources/locales/en.json';
import submissions from './submissions/locales/en.json';
import supplierFiles from './supplier-files/locales/en.json';
import uploadHistory from './upload-history/locales/en.json';
import uploads from './uploads/locales/en.json';
import warnings from './warnings/locales/en.json';

/** By the folder of the feature that keeps them. */
const ENGLISH = {
  brands,
  collection,
  entries,
  'hospital-activity': hospitalActivity,
  labels,
  mappings,
  registry,
  rows,
  sources,
  submissions,
  'supplier-files': supplierFiles,
  'upload-history': uploadHistory,
  uploads,
  warnings,
};

declare module '../platform/i18n/messages' {
  interface MessageFiles {
    consumption: (typeof ENGLISH)[keyof typeof ENGLISH];
  }
}

/** The bundler takes in every file that this path can name. */
export function consumptionMessages(language: string): object[] {
  return Object.keys(ENGLISH).map(
    // eslint-disable-next-line @typescript-eslint/no-require-imports -- import() would make every message asynchronous
    (feature) => require(`./${feature}/locales/${language}.json`) as object,
  );
}
