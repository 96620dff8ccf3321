import { dueDateOf, dueMonths, listMonths, monthsOfRange } from '@amc-portal/amc-core';
import type { Months } from '@amc-portal/amc-core';
import type { Language, SupplierStatus } from '@amc-portal/shared-sdk/contract';
import { localName, now, readCountryName } from '../../platform';
import type { Queries } from '../../platform';
import { isoCountry } from '../../reference';
import { readSchedules } from '../sources/schedules';
import { readSource } from './links';

const MOST_RETURNED = 10;

async function readReceived(db: Queries, sourceId: number): Promise<Map<number, Months>> {
  const deliveries = await db
    .selectFrom('deliveries')
    .innerJoin('submissions', 'submissions.id', 'deliveries.submission_id')
    .innerJoin('sources', 'sources.id', 'deliveries.source_id')
    .select(['year', 'total_months', 'community_months', 'hospital_months'])
    .where((is) => is.or([is('sources.id', '=', sourceId), is('merged_into', '=', sourceId)]))
    .execute();
  const received = new Map<number, Months>();
  for (const { year, total_months, community_months, hospital_months } of deliveries)
    received.set(
      year,
      (received.get(year) ?? 0) | total_months | community_months | hospital_months,
    );
  return received;
}

function monthsInYear(reports: readonly { months: string }[], year: number): Months {
  return reports.reduce((all, { months }) => all | (monthsOfRange(months).get(year) ?? 0), 0);
}

/** All that a supplier may know: its own months and reports, and no figure. */
export async function readStatus(
  db: Queries,
  sourceId: number | null,
  language: Language,
): Promise<SupplierStatus> {
  const source = await readSource(db, sourceId);
  const schedule = (await readSchedules(db, source.country))(source);
  const received = await readReceived(db, source.id);
  const sent = await db
    .selectFrom('supplier_files')
    .select(['id', 'kind', 'name', 'months', 'created_at', 'state', 'reason'])
    .where('source_id', '=', source.id)
    .orderBy('id', 'desc')
    .execute();
  const waiting = sent.filter(({ state }) => state === 'waiting');
  const isMadeGood = ({ id, months }: (typeof sent)[number]): boolean => {
    const later = sent.filter((one) => one.id > id && one.state === 'accepted');
    return [...monthsOfRange(months)].every(([year, own]) => !(own & ~monthsInYear(later, year)));
  };

  const today = now();
  const thisYear = Number(today.slice(0, 4));
  const firstYear = Math.min(
    Number(schedule.activeFrom?.slice(0, 4) ?? thisYear - 1),
    ...received.keys(),
  );
  const years: SupplierStatus['years'] = [];
  for (let year = thisYear; year >= firstYear; year--) {
    const { active, overdue } = dueMonths(schedule, year, today);
    const ended = year < thisYear ? active : (1 << (Number(today.slice(5, 7)) - 1)) - 1;
    const open = active & ended & ~(received.get(year) ?? 0) & ~monthsInYear(waiting, year);
    const awaited = listMonths(open & ~overdue);
    if (!open && !received.get(year)) continue;
    years.push({
      year,
      received: listMonths(received.get(year) ?? 0),
      late: listMonths(open & overdue),
      awaited,
      due_date: awaited[0] ? dueDateOf(schedule, year, awaited[0]) : null,
    });
  }

  return {
    source: source.name,
    country: {
      ...isoCountry(source.country, 'country'),
      name: localName(await readCountryName(db, source.country), language),
    },
    language: source.language,
    years,
    waiting,
    returned: sent
      .filter((one) => one.state === 'returned' && !isMadeGood(one))
      .slice(0, MOST_RETURNED)
      .map((one) => ({ ...one, reason: one.reason ?? '' })),
  };
}
