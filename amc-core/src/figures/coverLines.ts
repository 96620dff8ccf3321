import { groupBy } from '../collections/groupBy';
import { createFinding, type Finding } from '../findings/finding';
import type { YearBasis } from '../sources/basis';
import type { FocusedTerms } from '../sources/focus';
import { createTerms, type Sold } from '../sources/terms';
import type { CoveredLine, SummaryLine } from './summaryLine';

/** The lines of the sources that count, each with its denominator, summed over sources and periods. */
export function coverWith<Line extends SummaryLine>(
  lines: readonly Line[],
  termsOf: (line: Line) => Omit<FocusedTerms, 'countsNationally'>,
): CoveredLine[] {
  const covered = new Map<string, CoveredLine>();
  for (const line of lines) {
    const { counting, population, reportedMonths, marketCoverage, provinceShare } = termsOf(line);
    if (counting !== 'counted') continue;
    const { year, sector, level, provinceId, kind, atc5, route, amClass, aware, leftOut } = line;
    const { ddd, packages, records, rows } = line;
    const key = `${sector}|${level}|${provinceId}|${kind}|${atc5}|${route}|${amClass}|${aware}|${leftOut}|${reportedMonths}`;
    const known = covered.get(key);
    if (known) {
      known.ddd += ddd;
      known.packages += packages;
      known.records += records;
      known.rows += rows;
    } else {
      covered.set(key, {
        year,
        sector,
        level,
        provinceId,
        kind,
        atc5,
        route,
        amClass,
        aware,
        leftOut,
        ddd,
        packages,
        records,
        rows,
        population,
        reportedMonths,
        marketCoverage,
        provinceShare,
      });
    }
  }
  return [...covered.values()];
}

/** `lines` are all that one year holds. */
export function coverLines(
  lines: readonly (SummaryLine & Sold)[],
  basis: YearBasis,
): CoveredLine[] {
  return coverWith(lines, createTerms(basis, lines));
}

/** One finding for each year in which a counted line has no denominator. */
export function checkPopulations(lines: readonly CoveredLine[]): Finding[] {
  const uncovered = lines.filter((line) => line.leftOut === null && line.population === null);
  return [...groupBy(uncovered, (line) => line.year)]
    .sort(([a], [b]) => a - b)
    .map(([year, yearLines]) => {
      const strata = new Set(yearLines.map(({ sector, level }) => `${sector}/${level}`));
      return createFinding(
        'population_missing',
        {},
        { year, strata: [...strata].sort().join(', ') },
      );
    });
}
