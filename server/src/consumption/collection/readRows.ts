import {
  dueDateOf,
  dueMonths,
  listMonths,
  monthsOfRange,
  strataOverlap,
  WHOLE_YEAR,
} from '@amc-portal/amc-core';
import type { Delivery, Months, Schedule } from '@amc-portal/amc-core';
import type { BoardCell } from '@amc-portal/shared-sdk/contract';
import type { Queries } from '../../platform';
import { readProvinces } from '../../reference';
import { MONTHS_COLUMN } from '../ledger/deliveries';
import { levelsIn } from '../ledger/rowColumns';
import { readSources } from '../ledger/sources';
import type { StoredSource } from '../ledger/sources';
import { readSchedules } from '../sources/schedules';
import { readWaiting } from '../supplier-files/review';

export interface CountryYear {
  country: string;
  year: number;
}

export interface BoardRow {
  source: StoredSource;
  schedule: Schedule;
  cells: BoardCell[];
  /** How much has come in of the months that are due or reported, from 0 to 1. Null without any. */
  partIn: number | null;
}

type Place = Pick<Delivery, 'sector' | 'level' | 'provinceId'>;
type Link = BoardCell['deliveries'][number];
type Arrived = Place & { sourceId: number; months: Months; link: Link };

async function readArrived(db: Queries, { country, year }: CountryYear): Promise<Arrived[]> {
  const records = await db
    .selectFrom('deliveries')
    .innerJoin('submissions', 'submissions.id', 'deliveries.submission_id')
    .leftJoin('uploads', 'uploads.id', 'deliveries.upload_id')
    .leftJoin('files', 'files.id', 'uploads.file_id')
    .selectAll('deliveries')
    .select('files.name as file_name')
    .where('submissions.country', '=', country)
    .where('submissions.year', '=', year)
    .orderBy('deliveries.id')
    .execute();
  const entries = await db
    .selectFrom('entries')
    .innerJoin('source_rows', 'source_rows.id', 'entries.row_id')
    .select(['entries.id', 'entries.label', 'delivery_id', 'source_rows.months'])
    .where('entries.country', '=', country)
    .where('entries.year', '=', year)
    .execute();

  return records.flatMap((record) => {
    const { id, upload_id, sector, source_id: sourceId, province_id: provinceId } = record;
    const typed = entries.filter(({ delivery_id }) => delivery_id === id);
    const whole: Link =
      upload_id && !record.is_nil
        ? { kind: 'upload', id: upload_id, name: record.file_name ?? '' }
        : { kind: 'nil', id, name: '' };
    const links: [Link, Months][] = typed.length
      ? typed.map((entry) => [{ kind: 'entry', id: entry.id, name: entry.label }, entry.months])
      : [[whole, WHOLE_YEAR]];
    return levelsIn(record.levels).flatMap((level) =>
      links
        .map(([link, months]) => ({
          sourceId,
          sector,
          level,
          provinceId,
          link,
          months: months & record[MONTHS_COLUMN[level]],
        }))
        .filter(({ months }) => months !== 0),
    );
  });
}

function distinct<Item>(items: Item[], keyOf: (item: Item) => unknown[]): Item[] {
  return [...new Map(items.map((item) => [keyOf(item).join(), item])).values()];
}

/** A total stands for its parts, and a national figure for its provinces unless it stands beside some. */
function isCovered(place: Place, reported: readonly Place[]): boolean {
  const met = reported.filter((one) => strataOverlap(one, place));
  return (
    met.length > 0 &&
    (place.provinceId === null ||
      met.some(({ provinceId }) => provinceId === place.provinceId) ||
      met.every(({ provinceId }) => provinceId === null))
  );
}

/** A row for each of the country's sources, by name. */
export async function readRows(
  db: Queries,
  { country, year }: CountryYear,
  today: string,
): Promise<BoardRow[]> {
  const sources = await readSources(db, country);
  const scheduleOf = await readSchedules(db, country);
  const provinces = await readProvinces(db, country);
  const arrived = await readArrived(db, { country, year });
  const waiting = await readWaiting(db, country);
  const reminders = await db
    .selectFrom('reminders')
    .innerJoin('sources', 'sources.id', 'reminders.source_id')
    .select(['source_id', 'months', 'sent_at'])
    .where('country', '=', country)
    .where('year', '=', year)
    .orderBy('sent_at', 'desc')
    .execute();
  const owners = new Map(sources.map(({ id, merged_into }) => [id, merged_into ?? id]));

  function rowOf(source: StoredSource): BoardRow {
    const isOwn = (id: number): boolean => owners.get(id) === source.id;
    const schedule = scheduleOf(source);
    const { active, overdue } = dueMonths(schedule, year, today);
    const own = arrived.filter(({ sourceId }) => isOwn(sourceId));
    const places = distinct(own, ({ sector, level, provinceId }) => [sector, level, provinceId]);
    const parts: number[] = [];

    const cells = listMonths(WHOLE_YEAR).map((month): BoardCell => {
      const has = (months = 0): boolean => (months & (1 << (month - 1))) !== 0;
      const reported = own.filter(({ months }) => has(months));
      const files = waiting.filter(
        (one) => isOwn(one.sourceId) && has(monthsOfRange(one.months).get(year)),
      );
      const missing = reported.length ? places.filter((place) => !isCovered(place, reported)) : [];
      if (reported.length) parts.push(1 - missing.length / places.length);
      else if (has(overdue)) parts.push(0);

      function stateOf(): BoardCell['state'] {
        if (reported.length)
          return reported.every(({ link }) => link.kind === 'nil') ? 'nil' : 'received';
        if (files.length) return 'waiting';
        if (has(overdue)) return 'late';
        return has(active) ? 'awaited' : 'inactive';
      }
      return {
        month,
        state: stateOf(),
        due_date: dueDateOf(schedule, year, month),
        missing: missing.map(({ sector, level, provinceId }) => ({
          sector,
          level,
          province: provinces.find(({ id }) => id === provinceId)?.name ?? null,
        })),
        deliveries: [
          ...distinct(
            reported.map(({ link }) => link),
            ({ kind, id }) => [kind, kind === 'nil' || id],
          ),
          ...files.map(({ id, name }): Link => ({ kind: 'waiting', id, name: name ?? '' })),
        ],
        reminded_at:
          reminders.find((one) => isOwn(one.source_id) && has(one.months))?.sent_at ?? null,
      };
    });
    const partIn = parts.length ? parts.reduce((sum, part) => sum + part) / parts.length : null;
    return { source, schedule, cells, partIn };
  }

  return (
    sources
      // The unnamed source has nobody behind it, once its data is gone.
      .filter((one) => one.merged_into === null && (one.name !== '' || scheduleOf(one).activeFrom))
      .sort((a, b) => a.name.localeCompare(b.name))
      .map(rowOf)
  );
}

export function isLate({ cells }: BoardRow): boolean {
  return cells.some(({ state }) => state === 'late');
}
