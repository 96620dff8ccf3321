import type { Services } from '../app/services';
import { toUploadedFile } from '../files/storeFile';
import { SIGNED_IN } from '../http/guard';
import type { AddRoute } from '../http/router';
import { reportFindings } from '../i18n/findingReport';
import { readEditionInForce } from './editions';

export function referenceRoutes(route: AddRoute, { database, workers }: Services): void {
  route('GET data-upload/edition/', SIGNED_IN, async () => {
    const edition = await readEditionInForce(database.read);
    return { data: { ...edition, is_starter: edition.is_starter === 1 } };
  });

  route(
    'POST data-upload/workbook-upload/',
    { permission: ['add_atcddd'], reach: 'global' },
    async ({ form, actor, t }) => {
      const { digest, ...outcome } = await workers.run('importWorkbook', {
        actor,
        file: await toUploadedFile(form.workbook_file),
        isDryRun: form.dry_run,
      });
      const year = outcome.index_year;
      return {
        message: t(form.dry_run ? 'workbook_checked' : 'workbook_imported', { year }),
        data: { ...outcome, ...reportFindings(t, digest) },
      };
    },
  );
}
