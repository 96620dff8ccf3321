import { readPartYears } from '../../mappings/readPartYears';
import type { Migration } from './migration';

export const partYears: Migration = async ({ run, trx }) => {
  await run('alter table submissions add column is_part_year integer not null default 0');

  // An approved year's summary is not built again, so stored years get their flag here.
  const withPeriods = trx
    .selectFrom('source_rows')
    .select('submission_id')
    .where('details_json', 'like', '%"PERIOD"%');
  const submissions = await trx
    .selectFrom('submissions')
    .select(['id', 'year'])
    .where('id', 'in', withPeriods)
    .execute();
  for (const { id, year } of submissions) {
    if ((await readPartYears(trx, { id, year })).length === 0) continue;
    await trx.updateTable('submissions').set({ is_part_year: 1 }).where('id', '=', id).execute();
  }
};
