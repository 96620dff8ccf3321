import { alignYears, restateRows, summariseBlocks } from '@amc-portal/amc-core';
import type { AlignedLine, BlockLine, BothYears, Focus, Reference } from '@amc-portal/amc-core';
import type { LineFilters } from '@amc-portal/shared-sdk/contract';
import { readBasis, readPackedRows, readPeriodLines } from '../../consumption';
import type { Submission } from '../../consumption';
import type { Database, Queries } from '../../platform';
import { loadReference } from '../../reference';
import { isInStratum } from '../charts/narrow';

export interface AlignedYears extends BothYears<AlignedLine[]> {
  /** The second year's edition changes some of the first year's rows. */
  isRestated: boolean;
}

async function restate(
  db: Queries,
  submission: Submission,
  reference: Reference,
): Promise<{ lines: BlockLine[]; isRestated: boolean }> {
  const stored = await readPackedRows(db, submission);
  const restated = restateRows(stored, reference);
  const isRestated = restated.articles.some(({ result }, at) => {
    const before = stored.articles[at]?.result;
    return result.dddPerUnit !== before?.dddPerUnit || result.aware !== before.aware;
  });
  return { lines: summariseBlocks(restated), isRestated };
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
      : await restate(db, from, await loadReference(db, to.edition_id));
  const years = {
    from: { lines, basis: await readBasis(db, from) },
    to: { lines: await readPeriodLines(db, to), basis: await readBasis(db, to) },
  };
  return { ...alignYears(years, (stratum) => isInStratum(stratum, filters), focus), isRestated };
}
