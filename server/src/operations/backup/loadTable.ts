import type { Insertable } from 'kysely';
import { insertMany, isPostgres } from '../../platform';
import type { Schema, Transaction } from '../../platform';
import { continueIds } from './lastId';
import type { PortalTable } from './portalTables';
import { decodeValue, TABLE_END } from './records';
import type { Row, Value } from './records';

const BATCH_ROWS = 5000;
const BATCH_BYTES = 4 * 1024 * 1024;

/** Where a driver would store another value without a word. */
function storable(value: Value, isOnPostgres: boolean): Value {
  if (isOnPostgres) return Object.is(value, -0) ? '-0' : value;
  if (Number.isNaN(value)) throw new Error('SQLite cannot hold the value NaN');
  return value;
}

/** Stores the rows that come next, up to the table's last record. Gives their number. */
export async function loadTable(
  trx: Transaction,
  { name, columns }: Pick<PortalTable, 'name' | 'columns'>,
  nextRecord: () => Promise<unknown>,
): Promise<number> {
  const isOnPostgres = isPostgres(trx);
  let batch: Row[] = [];
  let bytes = 0;
  let count = 0;
  const store = async (): Promise<void> => {
    await insertMany(trx, name as keyof Schema, batch, (row) => row as Insertable<never>);
    count += batch.length;
    [batch, bytes] = [[], 0];
  };

  let record = await nextRecord();
  for (; Array.isArray(record); record = await nextRecord()) {
    if (record.length !== columns.length) throw new Error('a row does not fit the columns');
    const row: Row = {};
    for (const [index, column] of columns.entries()) {
      const value = storable(decodeValue(record[index]), isOnPostgres);
      row[column] = value;
      if (value && typeof value !== 'number') bytes += value.length;
    }
    if (batch.push(row) >= BATCH_ROWS || bytes >= BATCH_BYTES) await store();
  }
  await store();

  const end = TABLE_END.safeParse(record).data;
  if (end?.rows !== count) throw new Error('rows are missing from the backup');
  if (end.last_id !== null) await continueIds(trx, name, end.last_id);
  return count;
}
