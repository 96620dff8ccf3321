import { csvDownload } from '../http/csv';
import type { CsvCell } from '../http/csv';
import type { Download } from '../http/download';
import type { EntryQuery } from './queries';

const BATCH_SIZE = 500;

const COLUMNS = {
  time_utc: 'created_at',
  user: 'user_email',
  country: 'country',
  kind: 'kind',
  action: 'action',
  subject: 'subject',
  before: 'before_json',
  after: 'after_json',
  api_token: 'api_token',
} as const;

/** Pages by id, so that entries written meanwhile neither shift nor repeat a row. */
async function* readBatches(entries: EntryQuery): AsyncGenerator<CsvCell[][]> {
  const newest = entries.selectAll().orderBy('id', 'desc').limit(BATCH_SIZE);
  let rows = await newest.execute();
  for (let last = rows.at(-1); last; last = rows.at(-1)) {
    yield rows.map((row) => Object.values(COLUMNS).map((column) => row[column]));
    rows = await newest.where('id', '<', last.id).execute();
  }
}

export function exportEntries(entries: EntryQuery): Download {
  return csvDownload('activity-log.csv', Object.keys(COLUMNS), readBatches(entries));
}
