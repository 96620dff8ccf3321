import { alignYears, calculateRow, createSummary } from '@amc-portal/amc-core';
import type { AlignedLine, BothYears, Focus, PeriodLine, Reference } from '@amc-portal/amc-core';
import type { LineFilters } from '@amc-portal/shared-sdk/contract';
import { readBasis, readPeriodLines, readRows } from '../../consumption';
import type { Submission } from '../../consumption';
import type { Database, Queries } from '../../platform';
import { createReferenceCache } from '../../reference';
import { isInStratum } from '../charts/narrow';

export interface AlignedYears extends BothYears<AlignedLine[]> {
  /** The second year's edition changes some of the first year's rows. */
  isRestated: boolean;
}

async function restate(
  db: Queries,
  submission: Submission,
  reference: Reference,
): Promise<{ lines: PeriodLine[]; isRestated: boolean }> {
  const summary = createSummary();
  let isRestated = false;
  for await (const { row, result } of readRows(db, submission)) {
    const restated = calculateRow(row, reference);
    isRestated ||= restated.dddPerUnit !== result.dddPerUnit || restated.aware !== result.aware;
    summary.add(row, restated);
  }
  return { lines: summary.lines(), isRestated };
}

/** Of the filters, only the sector and the level decide what the years have in common. */
export async function alignStoredYears(
  database: Database,
  { from, to, filters, focus }: BothYears<Submission> & { filters: LineFilters; focus?: Focus },
): Promise<AlignedYears> {
  const db = database.read;
  const { lines, isRestated } =
    from.edition_id === to.edition_id
      ? { lines: await readPeriodLines(db, from), isRestated: false }
      : await restate(db, from, await createReferenceCache(database)(to.edition_id));
  const years = {
    from: { lines, basis: await readBasis(db, from) },
    to: { lines: await readPeriodLines(db, to), basis: await readBasis(db, to) },
  };
  return { ...alignYears(years, (stratum) => isInStratum(stratum, filters), focus), isRestated };
}
