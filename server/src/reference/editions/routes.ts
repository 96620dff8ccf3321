import { assertPermission, SIGNED_IN_OR_TOKEN, toUploadedFile } from '../../platform';
import type { AddRoute } from '../../platform';
import { toReport } from '../tables/editTable';
import type { TableServices } from '../tables/routes';
import { describeEditionInForce, listEditions, readEdition } from './editionHistory';
import { readEditionInForce, readEditionRecords } from './editions';

const AREAS = [
  'antibacterialsatc',
  'atcddd',
  'aware',
  'combinationproduct',
  'conversion',
  'unit',
] as const;
const VIEW_CODES = AREAS.map((area) => `view_${area}` as const);
const READERS = { permission: VIEW_CODES, reach: 'no-country' } as const;

export function referenceRoutes(
  route: AddRoute,
  { database, workers, years }: TableServices,
): void {
  const db = database.read;

  route('GET data-upload/edition/', SIGNED_IN_OR_TOKEN, async () => ({
    data: await describeEditionInForce(db),
  }));

  route('GET data-upload/edition-list/', READERS, ({ query }) => listEditions(db, query));

  route('GET data-upload/edition-detail/{id}/', READERS, async ({ params }) => ({
    data: await readEdition(db, params.id),
  }));

  // Whoever types a product needs the tables to see its DDD.
  const typists = [
    'add_glassformproductdata',
    'change_glassformproductdata',
    'add_glassdatamanagement',
    'change_glassdatamanagement',
  ] as const;
  route(
    'GET data-upload/reference-tables/',
    { ...READERS, permission: [...VIEW_CODES, ...typists] },
    async () => {
      const { id } = await readEditionInForce(db);
      return { data: { edition_id: id, tables: await readEditionRecords(db, id) } };
    },
  );

  route(
    'POST data-upload/workbook-upload/',
    { permission: ['add_atcddd'], reach: 'global' },
    async ({ form, actor, t }) => {
      // It replaces every table, not only that of the DDDs.
      for (const area of AREAS) assertPermission(actor, `change_${area}`);
      const file = await toUploadedFile(form.workbook_file);
      const outcome = await workers.run('importWorkbook', { actor, file, isDryRun: form.dry_run });
      if (!form.dry_run) await years.waitForBacklog(db);
      const { index_year: year, replaced_index_year: inForce } = outcome;
      const checked = year < inForce ? 'workbook_older' : 'workbook_checked';
      return {
        message: t(form.dry_run ? checked : 'workbook_imported', { year, inForce }),
        data: toReport(t, outcome),
      };
    },
  );
}
