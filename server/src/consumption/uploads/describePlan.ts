import type { CoveredLine } from '@amc-portal/amc-core';
import type { FindingReport, UploadResult, WarningReport } from '@amc-portal/shared-sdk/contract';
import { digestFindings } from '../../platform';
import type { FindingDigest, Queries } from '../../platform';
import { isExampleRow } from '../ledger/exampleRows';
import { lacksPopulation } from '../ledger/headline';
import { replacedFiles, totalsOf } from './planTotals';
import type { UploadPlan } from './planUpload';
import type { Reading } from './readUpload';
import type { UploadReview } from './reviewUpload';

export interface UploadOutcome extends Omit<
  UploadResult,
  keyof FindingReport | keyof WarningReport
> {
  digest: FindingDigest;
  review?: UploadReview;
}

/** With the starter table, these causes may only mean that the table is short. */
function wantsIndex({ leftOut }: CoveredLine): boolean {
  return leftOut !== null && leftOut !== 'zero_content' && leftOut !== 'combination_mismatch';
}

export async function describePlan(
  db: Queries,
  country: string,
  { edition, years, findings }: UploadPlan,
  reading: Reading,
): Promise<UploadOutcome> {
  const totals = await totalsOf(db, country, years);
  const isIndexWanted =
    edition.is_starter === 1 && years.some(({ fileLines }) => fileLines.some(wantsIndex));
  return {
    rows: totals.reduce((sum, total) => sum + total.rows, 0),
    left_out: totals.reduce((sum, total) => sum + total.left_out, 0),
    totals,
    replaced_files: await replacedFiles(db, years),
    population_changes: years
      .flatMap(({ populationChanges }) => populationChanges)
      .map(({ before, after }) => ({
        year: after.year,
        sector: after.sector,
        level: after.level,
        antimicrobial_class: after.atcClass,
        before: before?.population ?? null,
        after: after.population,
      })),
    years_without_population: years
      .filter(({ fileLines }) => lacksPopulation(fileLines))
      .map(({ year }) => year),
    index_in_file: isIndexWanted ? reading.indexYear : null,
    mapping_used: reading.mapped?.used,
    is_example: reading.rows.some(isExampleRow),
    digest: digestFindings(findings),
  };
}
