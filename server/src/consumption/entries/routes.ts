import type { Reply } from '@amc-portal/shared-sdk/contract';
import { chosenCountry, reportFindings } from '../../platform';
import type { AddRoute, Services, Translator } from '../../platform';
import type { EntryRequest } from './changeEntries';
import { findEntry, listEntries, toEntry } from './queries';

const reach = 'own-country';

export function entryRoutes(route: AddRoute, { database, workers }: Services): void {
  const db = database.read;

  async function save(
    t: Translator,
    request: EntryRequest,
  ): Promise<Reply<'POST glass-data/glass-form-create/'>> {
    const { entry, digest } = await workers.run('saveEntry', request);
    const counted = entry.left_out ? 'entry_saved_left_out' : 'entry_saved';
    return {
      message: t(request.edit.is_draft ? 'entry_saved_draft' : counted),
      data: { ...entry, ...reportFindings(t, digest) },
    };
  }

  route(
    'GET glass-data/glass-form-list/',
    { permission: ['view_glassformproductdata'], reach },
    ({ query, actor }) => listEntries(db, actor, query),
  );

  route(
    'GET glass-data/glass-form-detail/{id}/',
    { permission: ['view_glassformproductdata', 'change_glassformproductdata'], reach },
    async ({ params, actor }) => ({
      data: await toEntry(db, await findEntry(db, actor, params.id)),
    }),
  );

  route(
    'POST glass-data/glass-form-create/',
    { permission: ['add_glassformproductdata'], reach },
    ({ body, actor, t }) =>
      save(t, {
        actor,
        target: { country: chosenCountry(actor, body.country, 'country') },
        edit: body,
      }),
  );

  route(
    'PUT glass-data/glass-form-update/{id}/',
    { permission: ['change_glassformproductdata'], reach },
    ({ params, body, actor, t }) => save(t, { actor, target: params, edit: body }),
  );

  route(
    'POST glass-data/glass-form-delete/',
    { permission: ['delete_glassformproductdata'], reach },
    async ({ body, actor, t }) => {
      const deleted = await workers.run('deleteEntries', { actor, ids: body.ids });
      return { message: t('entries_deleted', { count: deleted }), data: { deleted } };
    },
  );
}
