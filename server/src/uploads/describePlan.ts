import type { CoveredLine } from '@amc-portal/amc-core';
import type { FindingReport, UploadResult, UploadTotal } from '@amc-portal/shared-sdk/contract';
import { digestFindings } from '../i18n/findingReport';
import type { FindingDigest } from '../i18n/findingReport';
import { headlineOf, lacksPopulation } from '../submissions/headline';
import { isExampleRow } from './example/exampleFile';
import type { UploadPlan, YearPlan } from './planUpload';
import type { Reading } from './readUpload';

export interface UploadOutcome extends Omit<UploadResult, keyof FindingReport> {
  digest: FindingDigest;
}

function totalOfYear({ year, added, kept, removals, fileLines }: YearPlan): UploadTotal {
  const headline = headlineOf(fileLines);
  return {
    year,
    ...headline,
    ddd: headline.ddd ?? 0,
    rows: added.length,
    rows_kept: kept.length,
    rows_removed: removals.length,
  };
}

/** With the starter table, these causes may only mean that the table is short. */
function wantsIndex({ leftOut }: CoveredLine): boolean {
  return leftOut !== null && leftOut !== 'zero_content' && leftOut !== 'combination_mismatch';
}

export function describePlan(
  { edition, years, findings }: UploadPlan,
  reading: Reading,
): UploadOutcome {
  const totals = years.map(totalOfYear);
  const isIndexWanted =
    edition.is_starter === 1 && years.some(({ fileLines }) => fileLines.some(wantsIndex));
  return {
    rows: totals.reduce((sum, total) => sum + total.rows, 0),
    left_out: totals.reduce((sum, total) => sum + total.left_out, 0),
    totals,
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
    is_example: reading.rows.some(isExampleRow),
    digest: digestFindings(findings),
  };
}
