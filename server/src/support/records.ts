import type { Insertable, Kysely, Selectable } from 'kysely';
import { ApiError, assertVersion, change, found, lock, now, storeFile } from '../platform';
import type { Actor, Database, Transaction, UploadedFile } from '../platform';
import type { SupportTables } from './tables';

// Documents, questions and contacts are saved and deleted alike.

type Table = keyof SupportTables;

interface AnyRecord {
  id: number;
  version: number;
  name?: string;
  question?: string;
  text_key?: string | null;
  file_id?: number | null;
}

const LOG_KINDS = { resources: 'resource', faqs: 'faq', contacts: 'contact' } as const;

function anyTable(trx: Transaction): Kysely<Record<Table, AnyRecord>> {
  return trx as unknown as Kysely<Record<Table, AnyRecord>>;
}

async function findRecord(trx: Transaction, table: Table, id: number): Promise<AnyRecord> {
  return found(
    await anyTable(trx).selectFrom(table).selectAll().where('id', '=', id).executeTakeFirst(),
  );
}

function subjectOf({ name, question, text_key }: AnyRecord): string {
  return String(name ?? (question || text_key));
}

async function dropFile(
  trx: Transaction,
  before: AnyRecord | undefined,
  after?: AnyRecord,
): Promise<void> {
  if (!before?.file_id || before.file_id === after?.file_id) return;
  await trx.deleteFrom('files').where('id', '=', before.file_id).execute();
}

type Stored<Name extends Table> = Selectable<SupportTables[Name]>;

interface Saving<Name extends Table> {
  /** Absent for a new record. */
  id?: number;
  version?: number;
  values:
    | Omit<Insertable<SupportTables[Name]>, 'updated_at'>
    | ((before: Stored<Name>) => Partial<Stored<Name>>);
  file?: UploadedFile;
}

export function saveRecord<Name extends Table>(
  database: Database,
  actor: Actor,
  name: Name,
  saving: Saving<Name>,
): Promise<number> {
  const table: Table = name;
  return change(database, actor, async ({ trx, log }) => {
    await lock(trx, table);
    const before = saving.id === undefined ? undefined : await findRecord(trx, table, saving.id);
    if (before) assertVersion(before, saving.version);
    if (saving.file?.bytes.length === 0) {
      throw new ApiError(422, 'resource_file_empty', { name: saving.file.name }, { field: 'file' });
    }
    const file = saving.file && { file_id: await storeFile(trx, saving.file) };
    const values = {
      ...(typeof saving.values === 'function'
        ? saving.values(before as Stored<Name>)
        : saving.values),
      ...file,
      updated_at: now(),
      version: (before?.version ?? 0) + 1,
    } as unknown as AnyRecord;
    const after = await (
      before
        ? anyTable(trx).updateTable(table).set(values).where('id', '=', before.id).returningAll()
        : anyTable(trx).insertInto(table).values(values).returningAll()
    ).executeTakeFirstOrThrow();
    await dropFile(trx, before, after);
    log({
      kind: LOG_KINDS[table],
      action: before ? 'update' : 'create',
      subject: subjectOf(after),
      country: null,
      before,
      after,
    });
    return after.id;
  });
}

export function deleteRecords(
  database: Database,
  actor: Actor,
  table: Table,
  ids: number[],
): Promise<number> {
  return change(database, actor, async ({ trx, log }) => {
    await lock(trx, table);
    const distinct = new Set(ids);
    for (const id of distinct) {
      const before = await findRecord(trx, table, id);
      await anyTable(trx).deleteFrom(table).where('id', '=', id).execute();
      await dropFile(trx, before);
      log({
        kind: LOG_KINDS[table],
        action: 'delete',
        subject: subjectOf(before),
        country: null,
        before,
      });
    }
    return distinct.size;
  });
}
