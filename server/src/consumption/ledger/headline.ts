import { accessShare, extentOf, listMonths, isInScope, totalOf } from '@amc-portal/amc-core';
import type { CoveredLine, SummaryLine } from '@amc-portal/amc-core';
import type { FigureMonths, Headline, YearEffect } from '@amc-portal/shared-sdk/contract';
import { isLocked } from './submissions';
import type { Submission } from './submissions';

export function countRows(lines: readonly SummaryLine[]): number {
  return lines.reduce((sum, line) => sum + line.rows, 0);
}

export function countLeftOut(lines: readonly SummaryLine[]): number {
  return countRows(lines.filter((line) => line.leftOut));
}

/** Returns count by their size, so that the share stays between 0 and 1. */
export function shareOfPackages(
  part: readonly SummaryLine[],
  all: readonly SummaryLine[],
): number | null {
  const sum = (lines: readonly SummaryLine[]): number =>
    lines.reduce((total, { packages }) => total + Math.abs(packages), 0);
  // Substance rows need not give their packages.
  const isUnknown = sum(all) === 0 || (part.length > 0 && sum(part) === 0);
  return isUnknown ? null : sum(part) / sum(all);
}

export function lacksPopulation(lines: readonly CoveredLine[]): boolean {
  return lines.some((line) => line.leftOut === null && line.population === null);
}

export function monthsOfFigure(lines: readonly CoveredLine[]): FigureMonths {
  const { months, estimatedShare } = extentOf(lines);
  return { months: listMonths(months), estimated_share: estimatedShare };
}

export function headlineOf(lines: readonly CoveredLine[]): Headline {
  const antibacterials = lines.filter((line) => isInScope(line, 'antibacterials'));
  const { ddd, did } = totalOf(antibacterials);
  return {
    ddd: antibacterials.length > 0 ? ddd : null,
    did,
    access_share: accessShare(antibacterials),
    left_out: countLeftOut(lines),
    ...monthsOfFigure(antibacterials),
  };
}

export function effectOn(
  submission: Submission,
  before: readonly CoveredLine[],
  after: readonly CoveredLine[],
): YearEffect {
  const { country, year, status } = submission;
  return {
    country,
    year,
    status,
    is_locked: isLocked(submission),
    before: headlineOf(before),
    after: headlineOf(after),
  };
}

export function leftOutShare(lines: readonly SummaryLine[]): number | null {
  return shareOfPackages(
    lines.filter((line) => line.leftOut),
    lines,
  );
}
