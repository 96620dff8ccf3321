import { TABLE_NAMES } from '@amc-portal/amc-core';
import type {
  Edition,
  EditionSummary,
  LineChange,
  ListQuery,
} from '@amc-portal/shared-sdk/contract';
import type { SelectQueryBuilder } from 'kysely';
import { found, readPage } from '../../platform';
import type { Page, Queries, Schema } from '../../platform';
import { countChanges, isEmpty, listChanges } from '../tables/difference';
import type { Difference } from '../tables/difference';
import { readEditionInForce, toRecord } from './editions';
import type { EditionRecord } from './editions';

type Authored = EditionRecord & { user_name: string | null };

function selectEditions(db: Queries): SelectQueryBuilder<Schema, 'editions', Authored> {
  return db
    .selectFrom('editions')
    .leftJoin('users', 'users.id', 'editions.user_id')
    .selectAll('editions')
    .select('users.name as user_name') as unknown as SelectQueryBuilder<
    Schema,
    'editions',
    Authored
  >;
}

function toEdition(stored: Authored): Edition {
  return { ...stored, is_starter: stored.is_starter === 1 };
}

/** An edition's changes are the lines that begin or end with it. */
async function readDifferences(db: Queries, editionId: number): Promise<Difference[]> {
  const lines = await db
    .selectFrom('reference_lines')
    .selectAll()
    .where((is) => is.or([is('from_edition', '=', editionId), is('until_edition', '=', editionId)]))
    .orderBy('record_id')
    .execute();
  return TABLE_NAMES.map((table) => {
    const own = lines.filter(({ table_name }) => table_name === table).map(toRecord);
    const begun = new Map(
      own.filter(({ version }) => version === editionId).map((one) => [one.id, one]),
    );
    const difference: Difference = { table, added: [], changed: [], removed: [], unchanged: 0 };
    for (const before of own.filter(({ version }) => version !== editionId)) {
      const after = begun.get(before.id);
      begun.delete(before.id);
      if (after) difference.changed.push({ before, after });
      else difference.removed.push(before);
    }
    return { ...difference, added: [...begun.values()] };
  }).filter((difference) => !isEmpty([difference]));
}

function summarise(stored: Authored, differences: Difference[]): EditionSummary {
  const tables = Object.fromEntries(differences.map((one) => [one.table, countChanges([one])]));
  return { ...toEdition(stored), tables };
}

export async function describeEditionInForce(
  db: Queries,
): Promise<Edition & { changes_since_import: number }> {
  const { id } = await readEditionInForce(db);
  const lastImport = await db
    .selectFrom('editions')
    .select(({ fn }) => fn.max<number | null>('id').as('id'))
    .where('source', '=', 'workbook')
    .executeTakeFirstOrThrow();
  // Only a workbook undoes earlier edits: a shipped edition keeps them.
  const since = await db
    .selectFrom('editions')
    .select('id')
    .where('id', '>', lastImport.id ?? 0)
    .where('source', 'in', ['upload', 'edit'])
    .execute();
  const stored = await selectEditions(db).where('editions.id', '=', id).executeTakeFirstOrThrow();
  return { ...toEdition(stored), changes_since_import: since.length };
}

export async function listEditions(db: Queries, query: ListQuery): Promise<Page<EditionSummary>> {
  const { count, results } = await readPage(selectEditions(db), query, {
    search: ['users.name', 'index_year'],
    times: ['editions.created_at'],
    figures: ['editions.id'],
    orderings: { id: 'editions.id', index_year: 'index_year', created_at: 'editions.id' },
    defaultOrdering: '-id',
    tieBreaker: 'editions.id',
  });
  const summaries: EditionSummary[] = [];
  for (const one of results) summaries.push(summarise(one, await readDifferences(db, one.id)));
  return { count, results: summaries };
}

export async function readEdition(
  db: Queries,
  id: number,
): Promise<EditionSummary & { lines: LineChange[] }> {
  const stored = found(await selectEditions(db).where('editions.id', '=', id).executeTakeFirst());
  const differences = await readDifferences(db, id);
  return { ...summarise(stored, differences), lines: listChanges(differences) };
}
