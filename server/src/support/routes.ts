import type { Faq, Permission } from '@amc-portal/shared-sdk/contract';
import { found, toUploadedFile } from '../platform';
import type { Actor, AddRoute, Reach, Services, Translator } from '../platform';
import { reword } from './faqWords';
import {
  listContacts,
  listFaqs,
  listResources,
  readContact,
  readFaqs,
  readResource,
  readResourceFile,
} from './queries';
import { deleteRecords, saveRecord } from './records';
import type { SupportTables } from './tables';

/** All countries share these pages, so a change needs `all_countries`. */
function needs(code: Permission): { permission: Permission[]; reach: Reach } {
  return { permission: [code], reach: code.startsWith('view_') ? 'no-country' : 'global' };
}

export function supportRoutes(route: AddRoute, { database }: Services): void {
  const db = database.read;
  const saved = async <Data>(
    t: Translator,
    data: Promise<Data>,
  ): Promise<{ message: string; data: Data }> => ({
    data: await data,
    message: t('support_saved'),
  });
  const readFaq = async (t: Translator, id: number): Promise<Faq> =>
    found((await readFaqs(db, t)).find((faq) => faq.id === id));

  async function remove(
    t: Translator,
    actor: Actor,
    table: keyof SupportTables,
    ids: number[],
  ): Promise<{ message: string; data: { deleted: number } }> {
    const deleted = await deleteRecords(database, actor, table, ids);
    return { message: t('table_deleted', { count: deleted }), data: { deleted } };
  }

  route('GET resources/list/', needs('view_resources'), ({ query }) => listResources(db, query));
  route('GET resources/detail/{id}/', needs('view_resources'), async ({ params }) => ({
    data: await readResource(db, params.id),
  }));
  route('GET resources/download/{id}/', needs('view_resources'), ({ params }) =>
    readResourceFile(db, params.id),
  );
  route(
    'POST resources/file-upload/',
    needs('add_resources'),
    async ({ form: { file, ...values }, actor, t }) => {
      const id = await saveRecord(database, actor, 'resources', {
        values,
        file: file && (await toUploadedFile(file)),
      });
      return saved(t, readResource(db, id));
    },
  );
  route(
    'PUT resources/update/{id}/',
    needs('change_resources'),
    async ({ params, form, actor, t }) => {
      const { file, version, remove_file, ...words } = form;
      const values = { ...words, ...(remove_file && { file_id: null }) };
      await saveRecord(database, actor, 'resources', {
        ...params,
        version,
        values,
        file: file && (await toUploadedFile(file)),
      });
      return saved(t, readResource(db, params.id));
    },
  );
  route('POST resources/delete/', needs('delete_resources'), ({ body, actor, t }) =>
    remove(t, actor, 'resources', body.resources_ids),
  );

  route('GET resources/list-faq/', needs('view_faq'), ({ query, t }) => listFaqs(db, t, query));
  route('GET resources/detail-faq/{id}/', needs('view_faq'), async ({ params, t }) => ({
    data: await readFaq(t, params.id),
  }));
  route('POST resources/create-faq/', needs('add_faq'), async ({ body, actor, t }) =>
    saved(t, readFaq(t, await saveRecord(database, actor, 'faqs', { values: body }))),
  );
  route(
    'PUT resources/update-faq/{id}/',
    needs('change_faq'),
    async ({ params, body: { version, ...words }, actor, t }) =>
      saved(
        t,
        readFaq(
          t,
          await saveRecord(database, actor, 'faqs', {
            ...params,
            version,
            values: (before) => reword(before, words, t),
          }),
        ),
      ),
  );
  route('POST resources/delete-faq/', needs('delete_faq'), ({ body, actor, t }) =>
    remove(t, actor, 'faqs', body.faq_ids),
  );

  // Every role holds view_contact.
  route(
    'GET resources/contact-list/',
    { permission: 'signed-in', reach: 'no-country' },
    ({ query }) => listContacts(db, query),
  );
  route('POST resources/contact-create/', needs('add_contact'), async ({ body, actor, t }) =>
    saved(t, readContact(db, await saveRecord(database, actor, 'contacts', { values: body }))),
  );
  route(
    'PUT resources/contact-update/{id}/',
    needs('change_contact'),
    async ({ params, body: { version, ...values }, actor, t }) =>
      saved(
        t,
        readContact(
          db,
          await saveRecord(database, actor, 'contacts', { ...params, version, values }),
        ),
      ),
  );
  route('POST resources/contact-delete/', needs('delete_contact'), ({ body, actor, t }) =>
    remove(t, actor, 'contacts', body.ids),
  );
}
