import accessRequests from '../access-requests/locales/en.json';
import activity from '../activity/locales/en.json';
import auth from '../auth/locales/en.json';
import charts from '../charts/locales/en.json';
import countries from '../countries/locales/en.json';
import entries from '../entries/locales/en.json';
import explanation from '../explanation/locales/en.json';
import extract from '../extract/locales/en.json';
import http from '../http/locales/en.json';
import labels from '../labels/locales/en.json';
import mappings from '../mappings/locales/en.json';
import notes from '../notes/locales/en.json';
import profile from '../profile/locales/en.json';
import provinces from '../provinces/locales/en.json';
import reference from '../reference/locales/en.json';
import registry from '../registry/locales/en.json';
import roles from '../roles/locales/en.json';
import rows from '../rows/locales/en.json';
import submissions from '../submissions/locales/en.json';
import support from '../support/locales/en.json';
import tables from '../tables/locales/en.json';
import uploadHistory from '../upload-history/locales/en.json';
import uploads from '../uploads/locales/en.json';
import users from '../users/locales/en.json';
import warnings from '../warnings/locales/en.json';

/** Every sentence that the server says, in English, by the folder of the feature that keeps it. */
export const FEATURE_MESSAGES = {
  'access-requests': accessRequests,
  activity,
  auth,
  charts,
  countries,
  entries,
  explanation,
  extract,
  http,
  labels,
  mappings,
  notes,
  profile,
  provinces,
  reference,
  registry,
  roles,
  rows,
  submissions,
  support,
  tables,
  'upload-history': uploadHistory,
  uploads,
  users,
  warnings,
};

type KeysOf<File> = File extends unknown ? keyof File : never;
type WithoutPlural<Key> = Key extends `${infer Code}_${'one' | 'other'}` ? Code : Key;
export type MessageCode = WithoutPlural<
  KeysOf<(typeof FEATURE_MESSAGES)[keyof typeof FEATURE_MESSAGES]>
>;
export type MessageParams = Record<string, string | number>;
