import { spanOf } from '@amc-portal/amc-core';
import { reportFindings, toUploadedFile } from '../../platform';
import type { AddRoute, Services } from '../../platform';
import { saveActivity } from './changeActivity';
import { readActivity } from './readHospitals';

const reach = 'own-country';
const WRITE = ['add_glassproductdata', 'add_glassformproductdata', 'own_hospital'] as const;
const WRITERS = { permission: WRITE, reach } as const;
const READERS = {
  permission: ['view_glassproductdata', 'view_glassformproductdata', ...WRITE],
  reach,
} as const;

export function hospitalActivityRoutes(route: AddRoute, { database, workers }: Services): void {
  route('GET sources/activity/', READERS, async ({ query, actor: { hospitalId } }) => {
    const { sources } = await readActivity(database.read, query.country);
    const results = sources
      .filter(({ id, isHospital }) => (hospitalId === null ? isHospital : id === hospitalId))
      .map(({ name, activity }) => ({
        source: name,
        periods: activity
          .filter(({ year }) => year === query.year)
          .map(({ months, patient_days, admissions }) => {
            const { first, last } = spanOf(months);
            return { first_month: first, last_month: last, patient_days, admissions };
          }),
      }));
    return { results };
  });

  route('POST sources/activity-save/', WRITERS, async ({ body, actor, t }) => ({
    data: await saveActivity(database, actor, body),
    message: t('activity_stored'),
  }));

  route('POST sources/activity-upload/', WRITERS, async ({ form, actor, t }) => {
    const { country, dry_run: isDryRun } = form;
    const file = await toUploadedFile(form.activity_file);
    const { counts, findings } = await workers.run('uploadActivity', {
      actor,
      country,
      file,
      isDryRun,
    });
    return {
      data: { ...counts, ...reportFindings(t, findings) },
      message: t(isDryRun ? 'change_previewed' : 'activity_stored'),
    };
  });
}
