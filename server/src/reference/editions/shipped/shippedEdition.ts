import { TABLE_NAMES } from '@amc-portal/amc-core';
import type { TableName } from '@amc-portal/amc-core';
import type { TableRecord } from '@amc-portal/shared-sdk/contract';
import { change } from '../../../platform';
import type { Database, Queries, Transaction } from '../../../platform';
import { lockReference } from '../../countries/locks';
import { compareLines, countChanges, keyOf, listChanges } from '../../tables/difference';
import type { Difference } from '../../tables/difference';
import { compareTables, shapeOf } from '../compareTables';
import { asLines, readEditionInForce, readEditionRecords } from '../editions';
import { writeEdition } from '../writeEdition';
import { SHIPPED_INDEX_YEAR, shippedTables } from './shippedTables';

const SHIPPED = { index_year: SHIPPED_INDEX_YEAR, is_starter: 0, source: 'shipped' } as const;

/** Ends a change, unlogged, that another process has made in the meantime. */
class AlreadyReplaced extends Error {}

export function writeFirstEdition(trx: Transaction): Promise<void> {
  return writeEdition(trx, SHIPPED, compareTables({}, shippedTables));
}

/** The starter edition that the one in force descends from, if no whole index has come since. */
async function findStarterId(db: Queries): Promise<number | null> {
  const base = await db
    .selectFrom('editions')
    .select(['id', 'source'])
    .where('source', 'in', ['starter', 'shipped', 'workbook'])
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
  return base?.source === 'starter' ? base.id : null;
}

/** `own` is what the installation did to its first edition. Those keys are left as they are. */
function mergeTable(
  table: TableName,
  first: TableRecord[],
  inForce: TableRecord[],
): { own: Difference; difference: Difference } {
  const shape = shapeOf(table);
  const own = compareLines(table, shape, first, inForce);
  const kept = [...own.added, ...own.changed.map(({ after }) => after)];
  const ownKeys = new Set([...kept, ...own.removed].map((line) => keyOf(shape, line)));
  const shipped = (asLines(shippedTables)[table] ?? []).filter(
    (line) => !ownKeys.has(keyOf(shape, line)),
  );
  return { own, difference: compareLines(table, shape, inForce, [...shipped, ...kept]) };
}

/**
 * Gives a database that began with the starter table, a short selection, the shipped edition with
 * its own edits. Open years follow through the backlog.
 */
export async function replaceStarterTable(database: Database): Promise<void> {
  if ((await findStarterId(database.read)) === null) return;
  await change(database, null, async ({ trx, log }) => {
    await lockReference(trx);
    const starterId = await findStarterId(trx);
    if (starterId === null) throw new AlreadyReplaced();

    const last = await readEditionInForce(trx);
    const first = await readEditionRecords(trx, starterId);
    const inForce = await readEditionRecords(trx, last.id);
    const merged = TABLE_NAMES.map((table) => mergeTable(table, first[table], inForce[table]));
    const differences = merged.map(({ difference }) => difference);
    const indexYear = Math.max(SHIPPED_INDEX_YEAR, last.index_year);
    await writeEdition(trx, { ...SHIPPED, index_year: indexYear }, differences);

    const ownEdits = merged.map(({ own }) => own);
    log({
      kind: 'reference',
      action: 'import',
      subject: `ATC/DDD ${SHIPPED_INDEX_YEAR}`,
      country: null,
      before: { index_year: last.index_year },
      after: {
        index_year: indexYear,
        ...countChanges(differences),
        own_edits_kept: listChanges(ownEdits, Infinity).length,
      },
    });
  }).catch((error: unknown) => {
    if (!(error instanceof AlreadyReplaced)) throw error;
  });
}
