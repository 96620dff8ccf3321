import accessRequests from './access-requests/locales/en.json';
import apiTokens from './api-tokens/locales/en.json';
import auth from './auth/locales/en.json';
import authenticator from './authenticator/locales/en.json';
import profile from './profile/locales/en.json';
import roles from './roles/locales/en.json';
import sessions from './sessions/locales/en.json';
import users from './users/locales/en.json';

/** By the folder of the feature that keeps them. */
const ENGLISH = {
  'access-requests': accessRequests,
  'api-tokens': apiTokens,
  sessions,
  auth,
  authenticator,
  profile,
  roles,
  users,
};

declare module '../platform/i18n/messages' {
  interface MessageFiles {
    accounts: (typeof ENGLISH)[keyof typeof ENGLISH];
  }
}

/** The bundler takes in every file that this path can name. */
export function accountMessages(language: string): object[] {
  return Object.keys(ENGLISH).map(
    // eslint-disable-next-line @typescript-eslint/no-require-imports -- import() would make every message asynchronous
    (feature) => require(`./${feature}/locales/${language}.json`) as object,
  );
}
