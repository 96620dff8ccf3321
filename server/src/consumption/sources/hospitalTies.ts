import { periodText } from '@amc-portal/amc-core';
import { lockHospitalUsers } from '../../accounts';
import { ApiError } from '../../platform';
import type { Transaction } from '../../platform';
import type { StoredSource } from '../ledger/sources';

// What a source's users and activity ask of a change to it.

async function readTies(
  trx: Transaction,
  { id }: StoredSource,
): Promise<{
  hasUsers: boolean;
  hasActiveUsers: boolean;
  hasActivity: boolean;
  hasDeliveries: boolean;
}> {
  await lockHospitalUsers(trx);
  const users = await trx
    .selectFrom('users')
    .select('is_active')
    .where('hospital_id', '=', id)
    .execute();
  const activity = trx.selectFrom('hospital_activity').select('id').where('source_id', '=', id);
  const deliveries = trx
    .selectFrom('deliveries')
    .innerJoin('sources', 'sources.id', 'deliveries.source_id')
    .select('deliveries.id')
    .where((is) => is.or([is('sources.id', '=', id), is('merged_into', '=', id)]));
  return {
    hasUsers: users.length > 0,
    hasActiveUsers: users.some(({ is_active }) => is_active === 1),
    hasActivity: (await activity.limit(1).execute()).length > 0,
    hasDeliveries: (await deliveries.limit(1).execute()).length > 0,
  };
}

/** Deleted users count, since they can be restored. */
export async function refuseWithUsers(trx: Transaction, source: StoredSource): Promise<void> {
  if ((await readTies(trx, source)).hasUsers) {
    throw new ApiError(409, 'hospital_has_users', { name: source.name });
  }
}

export async function refuseWithTies(trx: Transaction, source: StoredSource): Promise<void> {
  await refuseWithUsers(trx, source);
  if ((await readTies(trx, source)).hasActivity) {
    throw new ApiError(409, 'hospital_has_activity', { name: source.name });
  }
}

/** What both have alike is kept once. Where they differ, only a user knows which is right. */
async function moveActivity(trx: Transaction, from: number, to: number): Promise<void> {
  const both = await trx
    .selectFrom('hospital_activity')
    .selectAll()
    .where('source_id', 'in', [from, to])
    .execute();
  for (const moved of both.filter(({ source_id }) => source_id === from)) {
    const { id, year, months } = moved;
    const kept = both.find(
      (one) => one.source_id === to && one.year === year && one.months & months,
    );
    if (!kept) continue;
    if (
      (['months', 'patient_days', 'admissions'] as const).some((key) => kept[key] !== moved[key])
    ) {
      throw new ApiError(409, 'hospital_activity_differs', { period: periodText(year, months) });
    }
    await trx.deleteFrom('hospital_activity').where('id', '=', id).execute();
  }
  await trx
    .updateTable('hospital_activity')
    .set({ source_id: to })
    .where('source_id', '=', from)
    .execute();
}

/** Hands over users and activity. Call it while the two sources are still apart. */
export async function moveTies(
  trx: Transaction,
  source: StoredSource,
  into: StoredSource,
): Promise<void> {
  if (into.kind !== 'hospital') await refuseWithUsers(trx, source);
  for (const [one, other] of [
    [source, into],
    [into, source],
  ] as const) {
    const { hasActiveUsers, hasActivity, hasDeliveries } = await readTies(trx, other);
    if (
      (await readTies(trx, one)).hasActiveUsers &&
      (hasActiveUsers || hasActivity || hasDeliveries)
    ) {
      throw new ApiError(409, 'hospital_merge_reveals', {
        name: one.name,
        other: other.name || '-',
      });
    }
  }
  await moveActivity(trx, source.id, into.id);
  await trx
    .updateTable('users')
    .set((row) => ({ hospital_id: into.id, version: row('version', '+', 1) }))
    .where('hospital_id', '=', source.id)
    .execute();
}
