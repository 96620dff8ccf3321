import { change, lock } from '../../platform';
import type {
  ActivityEntry,
  Actor,
  Change,
  Database,
  Translator,
  LoggedAction,
} from '../../platform';
import type { Countries } from './countries';
import type { PortalUser } from '@amc-portal/shared-sdk/contract';

/** Who changes a user, with what it takes to mail that user. */
export interface Manager {
  database: Database;
  countries: Countries;
  actor: Actor;
  publicUrl: string;
  t: Translator;
}

/** Changes to users and roles run one at a time, so that what a rule has checked stays true. */
export function changeAccounts<Result>(
  { database, actor }: Manager,
  work: (change: Change) => Promise<Result>,
): Promise<Result> {
  return change(database, actor, async (current) => {
    await lock(current.trx, 'accounts');
    return work(current);
  });
}

function logged({ name, email, role, country, hospital, is_active }: PortalUser): unknown {
  return { name, email, role: role.name, country, hospital: hospital?.name, is_active };
}

export function userEntry(
  action: LoggedAction<'user'>,
  after: PortalUser,
  before?: PortalUser,
): ActivityEntry {
  return {
    kind: 'user',
    action,
    subject: after.email,
    country: after.country ?? before?.country ?? null,
    before: before && logged(before),
    after: logged(after),
  };
}
