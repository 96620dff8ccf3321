import type { Queries } from '../../platform';

export interface ProvinceName {
  id: number;
  name: string;
  code: string | null;
}

export function readProvinces(db: Queries, country: string): Promise<ProvinceName[]> {
  return db
    .selectFrom('provinces')
    .select(['id', 'name', 'code'])
    .where('country', '=', country)
    .execute();
}
