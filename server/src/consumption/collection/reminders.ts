import { dueDateOf } from '@amc-portal/amc-core';
import type { ReminderInput, Reminders } from '@amc-portal/shared-sdk/contract';
import { ApiError, change, now, queueMail, readCountryName, translatorFor } from '../../platform';
import type { Actor, Change, Database, Queries } from '../../platform';
import { ensureCountry, lockCountry } from '../../reference';
import type { StoredSource } from '../ledger/sources';
import { findOpenSubmission, findSubmission, isLocked } from '../ledger/submissions';
import { findSource } from '../sources/findSource';
import { issueLink } from '../supplier-files/links';
import { isLate, readRows } from './readRows';
import type { BoardRow, CountryYear } from './readRows';

interface Reminder {
  source: StoredSource;
  to: string;
  year: number;
  months: number[];
}

type Plan = { reminders: Reminder[] } & Pick<Reminders, 'left_out'>;

function wordingOf(
  { source, year, months }: Reminder,
  country: string,
): { subject: string; paragraphs: string[] } {
  const t = translatorFor(source.language);
  const names = new Intl.DateTimeFormat(t.language, {
    month: 'long',
    calendar: 'gregory',
    timeZone: 'UTC',
  });
  const params = {
    source: source.name || '-',
    name: source.contact_name ?? '',
    country,
    year,
    months: new Intl.ListFormat(t.language).format(
      months.map((month) => names.format(Date.UTC(year, month - 1))),
    ),
  };
  const greeting = t(
    params.name ? 'mail_reminder_greeting_named' : 'mail_reminder_greeting',
    params,
  );
  return {
    subject: t('mail_reminder_subject', params),
    paragraphs: [`${greeting}\n\n${t('mail_reminder_intro', params)}`, t('mail_reminder_nil')],
  };
}

function planFor(
  rows: readonly BoardRow[],
  year: number,
  monthsOf: (row: BoardRow) => number[],
): Plan {
  const plan: Plan = { reminders: [], left_out: [] };
  for (const row of rows) {
    const [{ source }, months] = [row, monthsOf(row)];
    if (months.length === 0) plan.left_out.push({ source: source.name, reason: 'nothing_due' });
    else if (!source.contact_email)
      plan.left_out.push({ source: source.name, reason: 'no_address' });
    else plan.reminders.push({ source, to: source.contact_email, year, months });
  }
  return plan;
}

/** A chosen source is also asked for the periods that have ended and are not late yet. */
async function planAsked(db: Queries, { country, year, sources }: ReminderInput): Promise<Plan> {
  await findOpenSubmission(db, country, year);
  const today = now().slice(0, 10);
  const chosen = new Set<number>();
  for (const name of sources ?? []) chosen.add((await findSource(db, country, name, 'sources')).id);
  const rows = await readRows(db, { country, year }, today);
  return planFor(
    rows.filter((row) => (sources ? chosen.has(row.source.id) : isLate(row))),
    year,
    ({ cells, schedule }) => {
      const hasEnded = (month: number): boolean =>
        dueDateOf({ ...schedule, dueDay: 1 }, year, month) <= today;
      return cells
        .filter(
          ({ state, month }) =>
            state === 'late' || (sources && state === 'awaited' && hasEnded(month)),
        )
        .map(({ month }) => month);
    },
  );
}

async function send(
  { trx, log }: Change,
  reminders: readonly Reminder[],
  publicUrl: string,
): Promise<void> {
  for (const reminder of reminders) {
    const { source, to, year, months } = reminder;
    const { url } = await issueLink(trx, source, publicUrl);
    const label = translatorFor(source.language)('mail_reminder_link');
    const country = await readCountryName(trx, source.country);
    await queueMail(trx, to, { ...wordingOf(reminder, country), link: { label, url } });
    await trx
      .insertInto('reminders')
      .values({
        source_id: source.id,
        year,
        months: months.reduce((all, month) => all | (1 << (month - 1)), 0),
        sent_at: now(),
      })
      .execute();
    log({
      kind: 'source',
      action: 'remind',
      subject: source.name,
      country: source.country,
      after: { email: to, year, months },
    });
  }
}

export async function remind(
  database: Database,
  actor: Actor,
  input: ReminderInput,
  publicUrl: string,
): Promise<Reminders> {
  const { reminders, left_out } = input.dry_run
    ? await planAsked(database.read, input)
    : await change(database, actor, async (work) => {
        await lockCountry(work.trx, input.country);
        const plan = await planAsked(work.trx, input);
        if (plan.reminders.length === 0) throw new ApiError(409, 'nobody_to_remind');
        await send(work, plan.reminders, publicUrl);
        return plan;
      });
  const countryName = await readCountryName(database.read, input.country);
  const mails = reminders.map((one) => ({
    ...one,
    source: one.source.name,
    ...wordingOf(one, countryName),
  }));
  return { mails, left_out };
}

/** This year and the last, unless they are locked. Older years are chased by hand. */
export async function readChasedYears(
  db: Queries,
  country: string,
): Promise<(CountryYear & { rows: BoardRow[] })[]> {
  const today = now();
  const thisYear = Number(today.slice(0, 4));
  const years = [];
  for (const year of [thisYear - 1, thisYear]) {
    if (isLocked(await findSubmission(db, country, year))) continue;
    years.push({ country, year, rows: await readRows(db, { country, year }, today) });
  }
  return years;
}

export async function hasAutomaticReminders(db: Queries, country: string): Promise<boolean> {
  const stored = db.selectFrom('automatic_reminders').selectAll().where('country', '=', country);
  return (await stored.executeTakeFirst()) !== undefined;
}

/** The late months that nobody has been reminded of since their due day. */
async function planAutomatic(db: Queries, country: string): Promise<Reminder[]> {
  if (!(await hasAutomaticReminders(db, country))) return [];
  return (await readChasedYears(db, country)).flatMap(
    ({ year, rows }) =>
      planFor(rows, year, ({ cells }) =>
        cells
          .filter(
            ({ state, reminded_at, due_date }) =>
              state === 'late' && (reminded_at ?? '').slice(0, 10) <= due_date,
          )
          .map(({ month }) => month),
      ).reminders,
  );
}

/** Another server was first. It rolls back a change that has nothing to log. */
class AlreadySent extends Error {}

export async function sendAutomaticReminders(database: Database, publicUrl: string): Promise<void> {
  for (const { country } of await database.read
    .selectFrom('automatic_reminders')
    .selectAll()
    .execute()) {
    if ((await planAutomatic(database.read, country)).length === 0) continue;
    await change(database, null, async (work) => {
      await lockCountry(work.trx, country);
      const reminders = await planAutomatic(work.trx, country);
      if (reminders.length === 0) throw new AlreadySent();
      await send(work, reminders, publicUrl);
    }).catch((error: unknown) => {
      if (!(error instanceof AlreadySent)) throw error;
    });
  }
}

export function setAutomaticReminders(
  database: Database,
  actor: Actor,
  { country, is_on }: { country: string; is_on: boolean },
): Promise<void> {
  return change(database, actor, async (work) => {
    const { trx, log } = work;
    await lockCountry(trx, country);
    await ensureCountry(work, actor, country);
    await trx.deleteFrom('automatic_reminders').where('country', '=', country).execute();
    if (is_on) await trx.insertInto('automatic_reminders').values({ country }).execute();
    log({
      kind: 'source',
      action: is_on ? 'reminders_on' : 'reminders_off',
      subject: country,
      country,
    });
  });
}
