import type { Language, Permission } from '@amc-portal/shared-sdk/contract';
import { ApiError } from '../errors/ApiError';

/** Who is calling, as the database says at this call. */
export interface Actor {
  id: number;
  /** A call comes with either a session or an API token. */
  sessionId: number | null;
  apiToken: { id: number; name: string } | null;
  email: string;
  name: string;
  country: string | null;
  /** The source to which the user is limited. A route that lists `own_hospital` narrows to it. */
  hospitalId: number | null;
  roleId: number;
  roleName: string;
  permissions: ReadonlySet<Permission>;
  /** The role requires an authenticator app, and the user has none yet. */
  lacksRequiredApp?: boolean;
  /** The language of this call, in which a search reads the names of codes. */
  language?: Language;
}

export function can(actor: Actor, ...anyOf: Permission[]): boolean {
  return anyOf.some((code) => actor.permissions.has(code));
}

export function holdsAll(actor: Actor, codes: Iterable<Permission>): boolean {
  return [...codes].every((code) => actor.permissions.has(code));
}

export function assertPermission(actor: Actor, ...anyOf: Permission[]): void {
  if (!can(actor, ...anyOf)) throw new ApiError(403, 'not_permitted');
}

export function reaches(actor: Actor, country: string | null): boolean {
  return can(actor, 'all_countries') || (country !== null && actor.country === country);
}

export function assertCountry(actor: Actor, country: string | null): void {
  if (!reaches(actor, country)) throw new ApiError(403, 'country_not_permitted');
}

/** The country that a request names, else the caller's own. */
export function chosenCountry(actor: Actor, named: string | undefined, field: string): string {
  const country = named ?? actor.country;
  if (!country) throw new ApiError(400, 'country_required', {}, { field });
  return country;
}

/** The one country to which a list is narrowed, or null for all of them. */
export function listedCountry(actor: Actor, named?: string): string | null {
  if (can(actor, 'all_countries')) return named ?? null;
  const country = named ?? actor.country;
  assertCountry(actor, country);
  return country;
}
