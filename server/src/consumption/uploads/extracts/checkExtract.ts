import {
  atcClassOf,
  coverLines,
  createFinding,
  isAlike,
  shownNumber,
  strataOverlap,
  totalOf,
} from '@amc-portal/amc-core';
import type { Extract, Finding } from '@amc-portal/amc-core';
import type { YearPlan } from '../planUpload';

/** The last word on whether the figures came back, whatever the cause. */
function compareTotals({ years }: Extract, { year, file, after }: YearPlan): Finding[] {
  const stated = years.get(year);
  if (!stated) return [];
  const own = totalOf(coverLines(file.lines, { ...after.basis, deliveries: file.deliveries }));
  const { ddd, did } = stated;
  const isSameDid = isAlike(did, own.did) || (did === 0 && own.ddd === 0);
  if (isAlike(ddd, own.ddd) && isSameDid) return [];
  const params = {
    year,
    ddd: shownNumber(ddd),
    did: shownNumber(did),
    ownDdd: shownNumber(own.ddd),
    ownDid: shownNumber(own.did),
  };
  return [createFinding('extract_differs', {}, params)];
}

/** The extract by substance holds every source's sales, so it adds to no other source's. */
function checkNational({ year, file, kept }: YearPlan): Finding[] {
  const own = file.lines.filter(({ kind }) => kind === 'substance');
  const sources = new Set(own.map(({ source }) => source));
  const other = kept.lines.find(
    (line) =>
      own.length > 0 &&
      !sources.has(line.source) &&
      own.some((one) => strataOverlap(one, line) && atcClassOf(one.atc5) === atcClassOf(line.atc5)),
  );
  return other
    ? [createFinding('strata_overlap', {}, { year, source: other.source || '-' }, 'extract')]
    : [];
}

export function checkExtract(extract: Extract, plan: YearPlan): Finding[] {
  return [...checkNational(plan), ...compareTotals(extract, plan)];
}

/**
 * Lines that came in several files, such as a quarter and its late month, stand together in an
 * extract. Where they meet nothing but each other, they counted together before.
 */
export function excuseOwnOverlaps({ kept }: YearPlan, findings: Finding[]): Finding[] {
  if (kept.lines.length > 0) return findings;
  return findings.map((finding) => {
    const { code, variant, sheet, row, column } = finding;
    const isOverlap =
      code === 'period_overlap' || (code === 'strata_overlap' && variant !== 'total');
    return isOverlap
      ? createFinding('duplicate_row', { sheet, row, column }, {}, 'extract')
      : finding;
  });
}
