import {
  ACTIVITY_HEADERS,
  createFinding,
  groupBy,
  monthsIn,
  periodText,
  readActivityTable,
} from '@amc-portal/amc-core';
import type { Finding } from '@amc-portal/amc-core';
import type { ActivityCounts, ActivityEdit } from '@amc-portal/shared-sdk/contract';
import {
  ApiError,
  change,
  changeOrRehearse,
  digestFindings,
  found,
  openSheets,
  refuseOnError,
} from '../../platform';
import type { Actor, Change, Database, FindingDigest, UploadedFile } from '../../platform';
import { lockCountry } from '../../reference';
import { namedSource, readActivity } from './readHospitals';
import type { Activity, SourceActivity } from './readHospitals';

type Amounts = Pick<Activity, 'patient_days' | 'admissions'>;
type Period = Amounts & Pick<Activity, 'year' | 'months'>;

const NO_AMOUNTS: Amounts = { patient_days: null, admissions: null };

const areEqual = (a: Amounts, b: Amounts): boolean =>
  a.patient_days === b.patient_days && a.admissions === b.admissions;

function overlap(a: Pick<Period, 'year' | 'months'>, b: Pick<Period, 'year' | 'months'>): boolean {
  return a.year === b.year && (a.months & b.months) !== 0;
}

function storedFor({ activity }: SourceActivity, year: number, months: number): Amounts {
  return activity.find((one) => one.year === year && one.months === months) ?? NO_AMOUNTS;
}

/** A stored period that the new ones cover only in part. It cannot be split. */
function findCut({ activity }: SourceActivity, periods: readonly Period[]): Activity | undefined {
  return activity.find((stored) => {
    const covered = periods
      .filter((one) => overlap(one, stored))
      .reduce((all, { months }) => all | months, 0);
    return covered !== 0 && (stored.months & ~covered) !== 0;
  });
}

function logged(periods: readonly Period[]): Record<string, Amounts> {
  return Object.fromEntries(
    periods.map(({ year, months, patient_days, admissions }) => [
      periodText(year, months),
      { patient_days, admissions },
    ]),
  );
}

/** Each period takes the place of the stored ones that it meets. */
async function writePeriods(
  { trx, log }: Change,
  { country, action }: { country: string; action: 'update' | 'import' },
  source: SourceActivity,
  periods: readonly Period[],
): Promise<ActivityCounts> {
  const isStored = (one: Period): boolean =>
    source.activity.some(
      (old) => old.year === one.year && old.months === one.months && areEqual(old, one),
    );
  const changed = periods.filter((one) => !isStored(one));
  const removed = source.activity.filter((old) => changed.some((one) => overlap(one, old)));
  const written = changed.filter((one) => !areEqual(one, NO_AMOUNTS));
  if (removed.length > 0) {
    await trx
      .deleteFrom('hospital_activity')
      .where(
        'id',
        'in',
        removed.map(({ id }) => id),
      )
      .execute();
  }
  if (written.length > 0) {
    const values = written.map(({ year, months, patient_days, admissions }) => ({
      source_id: source.id,
      year,
      months,
      patient_days,
      admissions,
    }));
    await trx.insertInto('hospital_activity').values(values).execute();
  }
  log({
    kind: 'hospital_activity',
    action,
    subject: source.name,
    country,
    before: logged(removed),
    after: logged(written),
  });
  return {
    added: written.filter((one) => !removed.some((old) => overlap(one, old))).length,
    replaced: removed.length,
    unchanged: periods.length - changed.length,
  };
}

export function saveActivity(
  database: Database,
  actor: Actor,
  { country, year, ...edit }: ActivityEdit,
): Promise<ActivityCounts> {
  return change(database, actor, async (work) => {
    await lockCountry(work.trx, country);
    const source = namedSource(await readActivity(work.trx, country), actor, edit.source);
    const periods: Period[] = [];
    for (const { first_month, last_month, before, ...amounts } of edit.periods) {
      const period = {
        ...amounts,
        year,
        months: monthsIn({ first: first_month, last: last_month }),
      };
      if (before && !areEqual(before, storedFor(source, year, period.months))) {
        throw new ApiError(409, 'stale_edit');
      }
      if (periods.some((one) => overlap(one, period))) {
        throw new ApiError(422, 'activity_repeated', { period: periodText(year, period.months) });
      }
      periods.push(period);
    }
    const cut = findCut(source, periods);
    if (cut) throw new ApiError(409, 'activity_cut', { period: periodText(year, cut.months) });
    return writePeriods(work, { country, action: 'update' }, source, periods);
  });
}

export async function uploadActivity(
  database: Database,
  {
    actor,
    country,
    file,
    isDryRun,
  }: { actor: Actor; country: string; file: UploadedFile; isDryRun: boolean },
): Promise<{ counts: ActivityCounts; findings: FindingDigest }> {
  const sheets = await openSheets(file, { knownHeaders: ACTIVITY_HEADERS });
  return changeOrRehearse(database, actor, isDryRun, async (work) => {
    await lockCountry(work.trx, country);
    const all = await readActivity(work.trx, country);
    const own = actor.hospitalId && found(all.sources.find(({ id }) => id === actor.hospitalId));
    const { lines, findings } = readActivityTable(sheets, {
      country,
      currentYear: new Date().getFullYear(),
      ownSource: own ? own.name : null,
      findSource: (written) => all.find(written)?.name ?? null,
    });
    refuseOnError(findings);

    const cuts: Finding[] = [];
    const counts = { added: 0, replaced: 0, unchanged: 0 };
    for (const [name, ofSource] of groupBy(lines, ({ source }) => source)) {
      const source = found(all.find(name));
      // An empty cell says nothing, so it leaves what is stored.
      const periods = ofSource.map(({ year, months, patientDays, admissions }) => ({
        year,
        months,
        patient_days: patientDays ?? storedFor(source, year, months).patient_days,
        admissions: admissions ?? storedFor(source, year, months).admissions,
      }));
      const cut = findCut(source, periods);
      if (cut) {
        const place = ofSource.find((line) => overlap(line, cut))?.place;
        const period = periodText(cut.year, cut.months);
        cuts.push(createFinding('period_overlap', place, { period }, 'activity'));
        continue;
      }
      const done = await writePeriods(work, { country, action: 'import' }, source, periods);
      for (const key of ['added', 'replaced', 'unchanged'] as const) counts[key] += done[key];
    }
    refuseOnError(cuts);
    return { counts, findings: digestFindings(findings) };
  });
}
