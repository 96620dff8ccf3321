import type { Selectable } from 'kysely';
import type { Schema } from '../database/schema';
import { csvDownload } from '../http/csv';
import type { CsvCell } from '../http/csv';
import type { Download } from '../http/download';
import { toRecord } from './queries';
import type { EntryQuery } from './queries';
import type { Wording } from './wording';

type Row = Selectable<Schema['activity']>;

const FILE_NAME = 'activity-log.csv';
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
async function* readBatches(
  entries: EntryQuery,
  toCells: (row: Row) => CsvCell[],
): AsyncGenerator<CsvCell[][]> {
  const newest = entries.selectAll().orderBy('id', 'desc').limit(BATCH_SIZE);
  let rows = await newest.execute();
  for (let last = rows.at(-1); last; last = rows.at(-1)) {
    yield rows.map(toCells);
    rows = await newest.where('id', '<', last.id).execute();
  }
}

/** For programs: the codes and the JSON as they are stored. */
export function exportCodes(entries: EntryQuery): Download {
  const toCells = (row: Row): CsvCell[] => Object.values(COLUMNS).map((column) => row[column]);
  return csvDownload(FILE_NAME, Object.keys(COLUMNS), readBatches(entries, toCells));
}

/** For people: what the page shows. */
export function exportWords(entries: EntryQuery, wording: Wording): Download {
  const { t, countries } = wording;
  function toCells(row: Row): CsvCell[] {
    const { created_at, author, country, sentence, fields } = toRecord(row, wording);
    const details = fields.map(({ name, before, after, is_changed }) => {
      const sides = { before: before ?? '', after: after ?? '' };
      const value = is_changed ? t('log_moved', sides) : (after ?? sides.before);
      return t('log_labelled', { name, value });
    });
    const place = country && (countries.get(country) ?? country);
    return [created_at, author, place, sentence, details.join('\n')];
  }
  const header = (['when', 'user', 'country', 'event', 'details'] as const).map((column) =>
    t(`log_${column}`),
  );
  return csvDownload(FILE_NAME, header, readBatches(entries, toCells));
}
