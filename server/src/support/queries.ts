import { matchesSearch } from '@amc-portal/shared-sdk/contract';
import type { Contact, Faq, ListQuery, Resource } from '@amc-portal/shared-sdk/contract';
import type { SelectQueryBuilder } from 'kysely';
import { found, readPage } from '../platform';
import type { Download, Page, Queries, Schema, Translator } from '../platform';
import { wordsOf } from './faqWords';

function selectResources(db: Queries): SelectQueryBuilder<Schema, 'resources', Resource> {
  const fileOf = db
    .selectFrom('files')
    .whereRef('files.id', '=', db.dynamic.ref('resources.file_id'));
  return db
    .selectFrom('resources')
    .selectAll()
    .select([fileOf.select('files.name').as('file_name'), fileOf.select('size').as('file_size')]);
}

export function listResources(db: Queries, query: ListQuery): Promise<Page<Resource>> {
  const orderings = { name: 'name', updated_at: 'updated_at' };
  return readPage(selectResources(db), query, {
    search: ['name', 'description'],
    times: ['updated_at'],
    orderings,
    defaultOrdering: 'name',
    tieBreaker: 'id',
  });
}

export async function readResource(db: Queries, id: number): Promise<Resource> {
  return found(await selectResources(db).where('id', '=', id).executeTakeFirst());
}

/** Whatever a file claims to be, it leaves as plain bytes, which no browser runs as a page. */
export async function readResourceFile(db: Queries, id: number): Promise<Download> {
  const file = db
    .selectFrom('resources')
    .innerJoin('files', 'files.id', 'file_id')
    .select(['files.name', 'content']);
  const { name, content } = found(await file.where('resources.id', '=', id).executeTakeFirst());
  return { fileName: name, content, contentType: 'application/octet-stream' };
}

export async function readFaqs(db: Queries, t: Translator): Promise<Faq[]> {
  const stored = await db.selectFrom('faqs').selectAll().orderBy('id').execute();
  return stored.map((faq) => ({ ...faq, ...wordsOf(faq, t), is_built_in: faq.text_key !== null }));
}

/** Searched in memory, since some of the texts are not in the database. */
export async function listFaqs(
  db: Queries,
  t: Translator,
  { search = '', page, page_size }: ListQuery,
): Promise<Page<Faq>> {
  const matching = (await readFaqs(db, t)).filter(({ question, answer }) =>
    matchesSearch(`${question} ${answer}`, search),
  );
  return {
    count: matching.length,
    results: matching.slice((page - 1) * page_size, page * page_size),
  };
}

export function listContacts(db: Queries, query: ListQuery): Promise<Page<Contact>> {
  return readPage(db.selectFrom('contacts').selectAll(), query, {
    search: ['name', 'organisation', 'email', 'phone'],
    orderings: { name: 'name', organisation: 'organisation', email: 'email' },
    defaultOrdering: 'name',
    tieBreaker: 'id',
  });
}

export async function readContact(db: Queries, id: number): Promise<Contact> {
  return found(await db.selectFrom('contacts').selectAll().where('id', '=', id).executeTakeFirst());
}
