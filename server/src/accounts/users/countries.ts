import type { Actor, Change } from '../../platform';
import type { PasswordServices } from '../auth/passwordPolicy';

/** A higher wing keeps the countries, so the app hands these in. */
export interface Countries {
  /** Refuses a code that names no country. */
  assertKnown(iso3: string): void;
  /** Adds the country if it is new and the actor may, and refuses it otherwise. */
  ensure(work: Change, actor: Actor, iso3: string): Promise<void>;
}

export interface AccountServices extends PasswordServices {
  countries: Countries;
}
