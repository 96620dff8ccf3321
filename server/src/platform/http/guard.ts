import type { Permission } from '@amc-portal/shared-sdk/contract';
import { ApiError } from '../errors/ApiError';
import { assertCountry, assertPermission } from './actor';
import type { Actor } from './actor';

/** Whose records a call reaches, for a caller without `all_countries`. */
export type Reach =
  /** Nothing that belongs to a country. */
  | 'no-country'
  /** A country named in the request must be the caller's. Services check records found by id. */
  | 'own-country'
  /** The caller's country, and other countries' approved figures. */
  | 'approved-figures'
  /** It changes what all countries share, so it needs `all_countries`. */
  | 'global';

export interface Guard {
  /** Any one of the codes is enough. */
  permission: 'public' | 'signed-in' | readonly Permission[];
  reach: Reach;
  /** An API token opens a route that names no permission only if this is set. */
  takesApiToken?: boolean;
  maxFileBytes?: number;
  /** Open to a user who has yet to set up the authenticator app that their role requires. */
  isOpenWithoutApp?: boolean;
  /** Lets a supplier's link in instead of a sign-in. It gives the link's source, or refuses. */
  link?: (token: string, address: string) => Promise<number>;
}

export const PUBLIC = { permission: 'public', reach: 'no-country' } as const;
export const SIGNED_IN = { permission: 'signed-in', reach: 'no-country' } as const;
export const EVEN_WITHOUT_APP = { ...SIGNED_IN, isOpenWithoutApp: true } as const;
export const SIGNED_IN_OR_TOKEN = { ...SIGNED_IN, takesApiToken: true } as const;

const COUNTRY_FIELDS = ['country', 'input_country', 'countries'];

export function checkPermission(
  actor: Actor,
  { permission, reach, isOpenWithoutApp, takesApiToken }: Guard,
): void {
  if (actor.apiToken && permission === 'signed-in' && !takesApiToken) {
    throw new ApiError(403, 'api_token_not_permitted');
  }
  if (actor.lacksRequiredApp && !isOpenWithoutApp) throw new ApiError(403, 'app_required');
  if (typeof permission !== 'string') assertPermission(actor, ...permission);
  if (reach === 'global') assertPermission(actor, 'all_countries');
}

/** Runs before validation, so that a refusal tells nothing about the content. */
export function checkNamedCountries(actor: Actor, input: unknown): void {
  if (typeof input !== 'object' || input === null) return;
  for (const field of COUNTRY_FIELDS) {
    const value = (input as Record<string, unknown>)[field] ?? '';
    for (const code of String(value).split(',')) {
      if (/^[a-z]{3}$/i.test(code.trim())) assertCountry(actor, code.trim().toUpperCase());
    }
  }
}
