import {
  atcClassOf,
  createTerms,
  extentOf,
  findMarketShare,
  findPopulation,
  groupBy,
  LEVELS,
  listMonths,
  SECTORS,
  strataOverlap,
} from '@amc-portal/amc-core';
import type { CoveredLine } from '@amc-portal/amc-core';
import type { Questionnaire, QuestionnaireAnswer } from '@amc-portal/shared-sdk/contract';
import { cachedSummary, readBasis, readSourceLines } from '../../consumption';
import type { Submission } from '../../consumption';
import type { Queries } from '../../platform';

const CLASSES = ['ATB', 'ATF', 'ATV', 'ATT', 'ATM'] as const;
const CELLS = CLASSES.flatMap((am_class) =>
  SECTORS.flatMap((sector) => LEVELS.map((level) => ({ am_class, sector, level }))),
);

// 0.1 + 0.7 is 80% on paper.
const TOLERANCE = 1e-9;

function bandOf(share: number): QuestionnaireAnswer['volume_band'] {
  const from = Math.min(90, Math.floor(share * 10 + TOLERANCE) * 10);
  return from < 50 ? { from: 0, to: 50 } : { from, to: from + 10 };
}

export async function readAnswers(db: Queries, submission: Submission): Promise<Questionnaire> {
  const { year, status } = submission;
  const basis = await readBasis(db, submission);
  const sourceLines = await readSourceLines(db, submission);
  const termsOf = createTerms(basis, sourceLines);
  const counted = (await cachedSummary(db, submission)).filter(({ leftOut }) => !leftOut);
  const kinds = new Map(basis.sources.map(({ name, kind }) => [name, kind]));
  const whole = { year, sector: 'GLO', level: 'T', atcClass: null, provinceId: null } as const;
  const national = findPopulation(basis.populations, whole)?.population ?? null;

  /** A coverage of 1 is also what the method assumes where shares are missing, which is no answer. */
  function hasMarketShares(line: CoveredLine): boolean {
    const delivered = basis.deliveries.filter(
      (one) =>
        one.months !== 0 &&
        strataOverlap(one, line) &&
        termsOf({ ...line, ...one }).counting === 'counted',
    );
    const shareOf = (one: (typeof delivered)[number]): number | null =>
      findMarketShare(basis.marketShares, one.source, line) ??
      findMarketShare(basis.marketShares, one.source, one);
    return delivered.length > 0 && delivered.every((one) => shareOf(one) !== null);
  }

  const answers = CELLS.flatMap((cell) => {
    const isInCell = (line: Pick<CoveredLine, 'amClass' | 'sector' | 'level'>): boolean =>
      line.amClass === cell.am_class && line.sector === cell.sector && line.level === cell.level;
    const byPopulation = groupBy(counted.filter(isInCell), ({ population }) => population);
    return [...byPopulation].map(([population, lines]): QuestionnaireAnswer => {
      const atcClasses = new Set(lines.map(({ atc5 }) => atcClassOf(atc5)));
      const sold = sourceLines.filter(
        (one) =>
          isInCell(one) &&
          atcClasses.has(atcClassOf(one.atc5)) &&
          termsOf(one).counting === 'counted',
      );
      const { months, marketCoverage } = extentOf(lines);
      const volume = lines.slice(0, 1).some(hasMarketShares) ? marketCoverage : null;
      return {
        ...cell,
        atc_classes: [...atcClasses].flatMap((code) => code ?? []).sort(),
        source_kinds: [...new Set(sold.map(({ source }) => kinds.get(source) ?? null))].sort(),
        months: listMonths(months),
        population,
        population_share: population && national ? population / national : null,
        volume_share: volume,
        volume_band: volume === null ? null : bandOf(volume),
      };
    });
  });
  return { status, national_population: national, answers };
}
