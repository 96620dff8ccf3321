import { ApiError, listedCountry } from '../../platform';
import type { AddRoute, Services } from '../../platform';
import { listRows } from './listRows';
import { readRowDetail } from './readRowDetail';

const reach = 'own-country';
export const ROW_READERS = { permission: ['view_glassproductdata'], reach } as const;
export const ROW_DELETERS = { permission: ['delete_glassproductdata'], reach } as const;

export function rowRoutes(route: AddRoute, { database, workers }: Services): void {
  route('GET aggregate-data/list/', ROW_READERS, ({ query, actor }) =>
    // A search passes over every row, and on SQLite that would hold the request thread.
    query.search ? workers.run('listRows', { actor, query }) : listRows(database, { actor, query }),
  );

  route(
    'GET aggregate-data/detail/{id}/',
    { permission: ['view_glassproductdata', 'view_glassformproductdata'], reach },
    async ({ params, actor }) => ({ data: [await readRowDetail(database.read, actor, params.id)] }),
  );

  route('POST aggregate-data/bulk-delete/', ROW_DELETERS, async ({ body, actor, t }) => {
    const deleted = await workers.run('deleteRows', { actor, ids: body.ids });
    return { message: t('rows_deleted', { count: deleted }), data: { deleted } };
  });

  route('DELETE aggregate-data/delete-all/', ROW_DELETERS, async ({ query, actor, t }) => {
    const { dry_run: isDryRun, count, ...filters } = query;
    const country = listedCountry(actor, filters.input_country);
    if (!country) throw new ApiError(400, 'country_required', {}, { field: 'input_country' });
    const data = await workers.run('deleteAllRows', { actor, country, filters, isDryRun, count });
    const sentences = [t(isDryRun ? 'rows_to_delete' : 'rows_deleted', { count: data.deleted })];
    if (data.skipped > 0) {
      sentences.push(
        t('rows_skipped', { count: data.skipped, years: data.locked_years.join(', ') }),
      );
    }
    return { message: sentences.join(' '), data };
  });
}
