import { now } from '../../platform';
import type { AddRoute, Services } from '../../platform';
import { readSources } from '../ledger/sources';
import { findSubmission, isLocked, readSubmissionsOf } from '../ledger/submissions';
import { toRecord } from '../sources/findSource';
import { readWaiting } from '../supplier-files/review';
import { readMarketIn } from './marketIn';
import { isLate, readRows } from './readRows';
import { hasAutomaticReminders, readChasedYears, remind, setAutomaticReminders } from './reminders';

const reach = 'own-country';
const READERS = {
  permission: ['view_glassproductdata', 'view_glassformproductdata'],
  reach,
} as const;
const CHANGERS = { permission: ['change_glassproductdata'], reach } as const;
/** Finding a year's warnings reads all its rows. */
const YEARS_EXAMINED = 3;

export function collectionRoutes(route: AddRoute, { database, workers, settings }: Services): void {
  const db = database.read;

  route('GET sources/board/', READERS, async ({ query }) => {
    const rows = await readRows(db, query, now());
    const sources = await readSources(db, query.country);
    return {
      data: {
        is_locked: isLocked(await findSubmission(db, query.country, query.year)),
        has_automatic_reminders: await hasAutomaticReminders(db, query.country),
        market: await readMarketIn(db, query, rows),
        rows: rows.map(({ source, cells }) => ({ source: toRecord(source, sources), cells })),
      },
    };
  });

  route('POST sources/remind/', CHANGERS, async ({ body, actor, t }) => {
    const data = await remind(database, actor, body, settings.publicUrl);
    return {
      data,
      message: body.dry_run
        ? t('change_previewed')
        : t('reminders_sent', { mails: data.mails.length }),
    };
  });

  route('POST sources/automatic-reminders/', CHANGERS, async ({ body, actor, t }) => {
    await setAutomaticReminders(database, actor, body);
    return { data: body, message: t(body.is_on ? 'reminders_on' : 'reminders_off') };
  });

  route('GET sources/to-do/', READERS, async ({ query: { country }, actor }) => {
    const open = (await readSubmissionsOf(db, country)).filter((one) => !isLocked(one));
    const late = (await readChasedYears(db, country)).map(({ year, rows }) => ({
      year,
      count: rows.filter(isLate).length,
    }));
    const warned = [];
    for (const { year } of open.slice(-YEARS_EXAMINED)) {
      const warnings = await workers.run('listWarnings', { country, year, actor });
      warned.push({ year, count: warnings.filter(({ dismissal }) => !dismissal).length });
    }
    return {
      data: {
        late_sources: late.filter(({ count }) => count > 0),
        waiting_files: (await readWaiting(db, country)).length,
        open_warnings: warned.filter(({ count }) => count > 0),
        returned_years: open.filter(({ status }) => status === 'returned').map(({ year }) => year),
      },
    };
  });
}
