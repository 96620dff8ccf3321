import { readReferenceTable, REFERENCE_HEADERS } from '@amc-portal/amc-core';
import type { TableName } from '@amc-portal/amc-core';
import type { TableRecord } from '@amc-portal/shared-sdk/contract';
import type { Queries } from '../../platform';
import { lockReference } from '../countries/locks';
import type { DependentYears } from '../countries/dependentYears';
import { fieldsOf, isEmpty } from '../tables/difference';
import { logEntryOf } from '../tables/logEntry';
import { orderBy } from '../tables/readTable';
import type { TableStore } from '../tables/tableStore';
import { effectsOfDifferences, shapeOf } from './compareTables';
import { asLines, readEditionInForce, readEditionRecords } from './editions';
import { loadEditionInForce } from './loadEdition';
import { writeEdition } from './writeEdition';

/** Lines that name a substance by its code get its name too, to be shown and searched. */
async function readRecords(db: Queries, table: TableName): Promise<TableRecord[]> {
  const tables = await readEditionRecords(db, (await readEditionInForce(db)).id, [table, 'atc']);
  const shape = shapeOf(table);
  const records = orderBy(tables[table], shape.keyFields);
  if (!fieldsOf(shape).includes('atc5')) return records;
  const names = new Map(tables.atc.map(({ code, name }) => [code, name]));
  return records.map((record) => ({ ...record, substance: names.get(record.atc5) ?? null }));
}

/** A table that all countries share. Each change to it makes a new edition. */
export function referenceStore(table: TableName, years: DependentYears): TableStore {
  const shape = shapeOf(table);
  return {
    ...shape,
    knownHeaders: REFERENCE_HEADERS,
    readRecords: (db) => readRecords(db, table),
    lock: lockReference,
    effectsOf: (db, difference) => effectsOfDifferences(db, years, [difference]),

    async readLines(db, _actor, sheets, decimalMark) {
      const { reference } = await loadEditionInForce(db);
      const { lines, columns, findings } = readReferenceTable(table, sheets, {
        decimalMark,
        reference,
      });
      const absentFields = fieldsOf(shape).filter(
        (field) => !columns.includes(field.toUpperCase()),
      );
      return { lines: asLines({ [table]: lines })[table] ?? [], absentFields, findings };
    },

    async apply({ trx, log }, actor, edit, difference) {
      const last = await readEditionInForce(trx);
      const isUpload = edit.action === 'upload';
      const indexYear = (isUpload && edit.indexYear) || last.index_year;
      if (!isEmpty([difference]) || indexYear !== last.index_year) {
        const edition = {
          index_year: indexYear,
          is_starter: 0,
          source: isUpload ? 'upload' : 'edit',
          user_id: actor.id,
        } as const;
        await writeEdition(trx, edition, [difference]);
      }
      log({ kind: 'reference', country: null, ...logEntryOf(shape, edit, difference) });
    },
  };
}
