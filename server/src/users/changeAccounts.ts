import { change } from '../activity/change';
import type { ActivityEntry, Change } from '../activity/change';
import type { PortalUser } from '@amc-portal/shared-sdk/contract';
import type { Actor } from '../auth/actor';
import type { Database } from '../database/database';
import { lock } from '../database/dialect';
import type { Translator } from '../i18n/translator';

/** Who changes a user, with what it takes to mail that user. */
export interface Manager {
  database: Database;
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

function logged({ name, email, role, country, is_active }: PortalUser): unknown {
  return { name, email, role: role.name, country, is_active };
}

export function userEntry(action: string, after: PortalUser, before?: PortalUser): ActivityEntry {
  return {
    kind: 'user',
    action,
    subject: after.email,
    country: after.country ?? before?.country ?? null,
    before: before && logged(before),
    after: logged(after),
  };
}
