import { listedCountry, readCountryNames, readPage } from '../../platform';
import type { AddRoute, Services } from '../../platform';
import { deleteMappings, deleteSkippedLabels } from './forget';
import { toSavedMapping } from './savedMappings';

const reach = 'own-country';

export function mappingRoutes(route: AddRoute, { database, workers }: Services): void {
  route(
    'GET aggregate-data/mapping-list/',
    { permission: ['view_glassproductdata', 'add_glassproductdata'], reach },
    async ({ query, actor }) => {
      const country = listedCountry(actor, query.country);
      const all = database.read.selectFrom('saved_mappings').selectAll();
      const { count, results } = await readPage(
        country === null ? all : all.where('country', '=', country),
        query,
        {
          search: ['file_name', 'headers_json'],
          times: ['updated_at'],
          named: { country: await readCountryNames(database.read, actor.language) },
          orderings: { file_name: 'file_name', updated_at: 'updated_at', country: 'country' },
          defaultOrdering: '-updated_at',
          tieBreaker: 'id',
        },
      );
      return { count, results: results.map(toSavedMapping) };
    },
  );

  route(
    'POST aggregate-data/mapping-delete/',
    { permission: ['delete_glassproductdata'], reach },
    async ({ body, actor, t }) => {
      const count = await deleteMappings(database, actor, body.ids);
      return { message: t('mappings_deleted', { deleted: count }), data: { deleted: count } };
    },
  );

  route(
    'POST glass-data/accept-labels/',
    { permission: ['add_glassdatamanagement'], reach },
    async ({ body, actor, t }) => {
      const data = await workers.run('acceptLabels', { ...body, actor });
      return { message: t('labels_accepted', data), data };
    },
  );

  route(
    'GET glass-data/skipped-label-list/',
    { permission: ['view_glassdatamanagement'], reach },
    async ({ query, actor }) => {
      const country = listedCountry(actor, query.country);
      const all = database.read.selectFrom('skipped_labels').selectAll();
      return readPage(country === null ? all : all.where('country', '=', country), query, {
        search: ['label'],
        times: ['created_at'],
        named: { country: await readCountryNames(database.read, actor.language) },
        orderings: { label: 'label', created_at: 'created_at', country: 'country' },
        defaultOrdering: 'label',
        tieBreaker: 'id',
      });
    },
  );

  route(
    'POST glass-data/skipped-label-delete/',
    { permission: ['delete_glassdatamanagement'], reach },
    async ({ body, actor, t }) => {
      const count = await deleteSkippedLabels(database, actor, body.ids);
      return { message: t('labels_unskipped', { deleted: count }), data: { deleted: count } };
    },
  );
}
