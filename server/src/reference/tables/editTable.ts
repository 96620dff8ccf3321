import type { Finding } from '@amc-portal/amc-core';
import type {
  ChangeReport,
  FindingReport,
  TableRecord,
  YearEffect,
} from '@amc-portal/shared-sdk/contract';
import { change, digestFindings, inSnapshot, openSheets, reportFindings } from '../../platform';
import type { Database, FindingDigest, Queries, Translator } from '../../platform';
import { countChanges, keyOf, listChanges } from './difference';
import type { Difference } from './difference';
import { planEdit } from './planEdit';
import type { EditPlan, EditRequest } from './planEdit';
import type { TableStore } from './tableStore';

export interface EditOutcome extends Omit<ChangeReport, keyof FindingReport> {
  digest: FindingDigest;
  record?: TableRecord;
}

export function outcomeOf(
  differences: Difference[],
  findings: Finding[],
  effects: YearEffect[],
): EditOutcome {
  return {
    ...countChanges(differences),
    lines: listChanges(differences),
    effects,
    digest: digestFindings(findings),
  };
}

export function toReport<Outcome extends EditOutcome>(
  t: Translator,
  outcome: Outcome,
): Outcome & FindingReport {
  return { ...outcome, ...reportFindings(t, outcome.digest) };
}

/** Every change to every table: planned, then either reported with its effects or applied whole. */
export async function editTable(
  database: Database,
  store: TableStore,
  request: EditRequest,
): Promise<EditOutcome> {
  const { actor, edit, isDryRun } = request;
  const sheets =
    edit.action === 'upload'
      ? await openSheets(edit.file, { knownHeaders: store.knownHeaders })
      : [];

  async function plan(db: Queries): Promise<EditPlan> {
    const planned = await planEdit(db, store, request, sheets);
    const reviewed = await store.review?.(db, actor, edit, planned.difference);
    return {
      ...planned,
      ...reviewed,
      findings: [...planned.findings, ...(reviewed?.findings ?? [])],
    };
  }

  if (isDryRun) {
    return inSnapshot(database.read, async (db) => {
      const { difference, findings } = await plan(db);
      return outcomeOf([difference], findings, await store.effectsOf(db, difference));
    });
  }
  return change(database, actor, async (work) => {
    await store.lock(work.trx, actor);
    const { difference, findings, line } = await plan(work.trx);
    await store.apply(work, actor, edit, difference);
    const records = line ? await store.readRecords(work.trx, actor) : [];
    const record = records.find((one) => line && keyOf(store, one) === keyOf(store, line));
    return { ...outcomeOf([difference], findings, []), record };
  });
}
