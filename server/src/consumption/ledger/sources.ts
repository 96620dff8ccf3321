import { createSourceNamer } from '@amc-portal/amc-core';
import type { Source } from '@amc-portal/amc-core';
import type { Selectable } from 'kysely';
import type { Queries, Schema, Transaction } from '../../platform';

export type StoredSource = Selectable<Schema['sources']>;

/** Merged ones too. */
export function readSources(db: Queries, country: string): Promise<StoredSource[]> {
  return db
    .selectFrom('sources')
    .selectAll()
    .where('country', '=', country)
    .orderBy('id')
    .execute();
}

export function toSource({ name, kind, counts_nationally }: StoredSource): Source {
  return { name, kind, countsNationally: counts_nationally === 1 };
}

/** Gives any spelling of a name, or an earlier name, its source's own. */
export function namerOf(sources: readonly StoredSource[]): (written: string) => string {
  const names = new Map(sources.map(({ id, name }) => [id, name]));
  return createSourceNamer(
    sources.map(({ name, merged_into }) => [name, names.get(merged_into ?? 0) ?? name]),
  );
}

/** The ids of sources by their own names. Those that are new are created. */
export async function ensureSources(
  trx: Transaction,
  country: string,
  wanted: Iterable<string>,
): Promise<Map<string, number>> {
  const ids = new Map((await readSources(trx, country)).map(({ id, name }) => [name, id]));
  for (const name of wanted) {
    if (ids.has(name)) continue;
    const added = trx.insertInto('sources').values({ country, name }).returning('id');
    ids.set(name, (await added.executeTakeFirstOrThrow()).id);
  }
  return ids;
}

/** Hands an open year's deliveries to the sources into which theirs were merged. */
export async function followMerges(trx: Transaction, submissionId: number): Promise<void> {
  await trx
    .updateTable('deliveries')
    .set(({ selectFrom }) => ({
      source_id: selectFrom('sources')
        .select('merged_into')
        .whereRef('sources.id', '=', 'deliveries.source_id')
        .$castTo<{ merged_into: number }>(),
    }))
    .where('submission_id', '=', submissionId)
    .where(
      'source_id',
      'in',
      trx.selectFrom('sources').select('id').where('merged_into', 'is not', null),
    )
    .execute();
}
