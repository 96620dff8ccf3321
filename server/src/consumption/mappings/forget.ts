import { assertCountry, change, found } from '../../platform';
import type { Actor, Database } from '../../platform';
import { toSavedMapping } from './savedMappings';

export function deleteMappings(database: Database, actor: Actor, ids: number[]): Promise<number> {
  return change(database, actor, async ({ trx, log }) => {
    for (const id of new Set(ids)) {
      const stored = await trx
        .deleteFrom('saved_mappings')
        .where('id', '=', id)
        .returningAll()
        .executeTakeFirst();
      const { country, file_name, mapping } = toSavedMapping(found(stored));
      assertCountry(actor, country);
      log({ kind: 'mapping', action: 'delete', subject: file_name, country, before: mapping });
    }
    return new Set(ids).size;
  });
}

export function deleteSkippedLabels(
  database: Database,
  actor: Actor,
  ids: number[],
): Promise<number> {
  return change(database, actor, async ({ trx, log }) => {
    for (const id of new Set(ids)) {
      const stored = await trx
        .deleteFrom('skipped_labels')
        .where('id', '=', id)
        .returningAll()
        .executeTakeFirst();
      const { country, label } = found(stored);
      assertCountry(actor, country);
      log({ kind: 'skipped_label', action: 'delete', subject: label, country, before: { label } });
    }
    return new Set(ids).size;
  });
}
