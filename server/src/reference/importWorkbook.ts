import { readReferenceWorkbook } from '@amc-portal/amc-core';
import type { TableChange } from '@amc-portal/shared-sdk/contract';
import { change } from '../activity/change';
import type { Actor } from '../auth/actor';
import type { Database, Queries } from '../database/database';
import { openSheets } from '../files/openSheets';
import type { UploadedFile } from '../files/storeFile';
import { fileRefusal, refuseOnError } from '../http/ApiError';
import { digestFindings } from '../i18n/findingReport';
import type { FindingDigest } from '../i18n/findingReport';
import { lockReference } from '../submissions/locks';
import { recalculateOpenSubmissions } from '../submissions/recalculate';
import { compareTables } from './compareTables';
import type { TableDifference } from './compareTables';
import { loadEditionInForce, readEditionInForce, readLines } from './editions';
import { writeEdition } from './writeEdition';

export interface WorkbookRequest {
  actor: Actor;
  file: UploadedFile;
  isDryRun: boolean;
}

export interface WorkbookOutcome extends TableChange {
  index_year: number;
  tables: Record<string, TableChange>;
  digest: FindingDigest;
}

function count(differences: TableDifference[]): TableChange {
  const sum = (size: (difference: TableDifference) => number): number =>
    differences.reduce((total, difference) => total + size(difference), 0);
  return {
    added: sum(({ added }) => added.length),
    changed: sum(({ changed }) => changed.length),
    removed: sum(({ removed }) => removed.length),
    unchanged: sum(({ unchanged }) => unchanged),
  };
}

export async function importWorkbook(
  database: Database,
  { actor, file, isDryRun }: WorkbookRequest,
): Promise<WorkbookOutcome> {
  const { tables, indexYear, findings } = readReferenceWorkbook(await openSheets(file));
  refuseOnError(findings);
  if (indexYear === null) throw fileRefusal(findings);

  const compare = async (db: Queries): Promise<TableDifference[]> =>
    compareTables(await readLines(db, (await readEditionInForce(db)).id), tables);
  const outcomeOf = (differences: TableDifference[]): WorkbookOutcome => ({
    index_year: indexYear,
    ...count(differences),
    tables: Object.fromEntries(differences.map((one) => [one.table, count([one])])),
    digest: digestFindings(findings),
  });
  if (isDryRun) return outcomeOf(await compare(database.read));

  return change(database, actor, async ({ trx, log }) => {
    await lockReference(trx);
    const differences = await compare(trx);
    await writeEdition(
      trx,
      { index_year: indexYear, is_starter: 0, source: 'workbook', user_id: actor.id },
      differences,
    );
    await recalculateOpenSubmissions(trx, await loadEditionInForce(trx));
    const after = { index_year: indexYear, ...count(differences) };
    log({ kind: 'reference', action: 'import', subject: file.name, country: null, after });
    return outcomeOf(differences);
  });
}
