import { readReferenceWorkbook } from '@amc-portal/amc-core';
import type { TableChange, YearEffect } from '@amc-portal/shared-sdk/contract';
import { change, fileRefusal, inSnapshot, openSheets, refuseOnError } from '../../platform';
import type { Actor, Database, Queries, UploadedFile } from '../../platform';
import { lockReference } from '../countries/locks';
import type { DependentYears } from '../countries/dependentYears';
import { countChanges, isEmpty } from '../tables/difference';
import type { Difference } from '../tables/difference';
import { outcomeOf } from '../tables/editTable';
import type { EditOutcome } from '../tables/editTable';
import { compareTables, effectsOfDifferences } from './compareTables';
import { readEditionInForce, readEditionRecords } from './editions';
import type { EditionRecord } from './editions';
import { writeEdition } from './writeEdition';

export interface WorkbookRequest {
  actor: Actor;
  file: UploadedFile;
  isDryRun: boolean;
}

export interface WorkbookOutcome extends EditOutcome {
  index_year: number;
  replaced_index_year: number;
  tables: Record<string, TableChange>;
}

export async function importWorkbook(
  database: Database,
  years: DependentYears,
  { actor, file, isDryRun }: WorkbookRequest,
): Promise<WorkbookOutcome> {
  const { tables, indexYear, findings } = readReferenceWorkbook(await openSheets(file));
  refuseOnError(findings);
  if (indexYear === null) throw fileRefusal(findings);

  const compare = async (db: Queries, last: EditionRecord): Promise<Difference[]> =>
    compareTables(await readEditionRecords(db, last.id), tables);
  const describe = (
    last: EditionRecord,
    differences: Difference[],
    effects: YearEffect[],
  ): WorkbookOutcome => ({
    ...outcomeOf(differences, findings, effects),
    index_year: indexYear,
    replaced_index_year: last.index_year,
    tables: Object.fromEntries(differences.map((one) => [one.table, countChanges([one])])),
  });
  if (isDryRun) {
    return inSnapshot(database.read, async (db) => {
      const last = await readEditionInForce(db);
      const differences = await compare(db, last);
      return describe(last, differences, await effectsOfDifferences(db, years, differences));
    });
  }

  return change(database, actor, async ({ trx, log }) => {
    await lockReference(trx);
    const last = await readEditionInForce(trx);
    const differences = await compare(trx, last);
    if (!isEmpty(differences) || last.index_year !== indexYear) {
      const edition = {
        index_year: indexYear,
        is_starter: 0,
        source: 'workbook',
        user_id: actor.id,
      } as const;
      await writeEdition(trx, edition, differences);
    }
    const before = { index_year: last.index_year };
    const after = { index_year: indexYear, ...countChanges(differences) };
    log({ kind: 'reference', action: 'import', subject: file.name, country: null, before, after });
    return describe(last, differences, []);
  });
}
