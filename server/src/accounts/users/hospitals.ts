import { ApiError, lock } from '../../platform';
import type { Queries, Transaction } from '../../platform';

interface Hospital {
  id: number;
  name: string;
}

/** Taken last, by whatever limits a user to a hospital or changes a source that may have users. */
export function lockHospitalUsers(trx: Transaction): Promise<void> {
  return lock(trx, 'hospital-users');
}

export function listHospitals(db: Queries, country: string | null): Promise<Hospital[]> {
  return db
    .selectFrom('sources')
    .select(['id', 'name'])
    .where('country', '=', country ?? '')
    .where('kind', '=', 'hospital')
    .where('merged_into', 'is', null)
    .orderBy('name')
    .execute();
}

export async function assertHospitalOf(
  trx: Transaction,
  country: string | null,
  hospitalId: number | null,
): Promise<void> {
  if (hospitalId === null) return;
  await lockHospitalUsers(trx);
  if ((await listHospitals(trx, country)).some(({ id }) => id === hospitalId)) return;
  throw new ApiError(422, 'user_hospital_unknown', {}, { field: 'hospital' });
}
