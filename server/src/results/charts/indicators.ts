import {
  indicatorsOf,
  isInScope,
  LEFT_OUT_CODES,
  slicesOf,
  substanceSlices,
} from '@amc-portal/amc-core';
import type { CoveredLine, Level, Reference, Sector } from '@amc-portal/amc-core';
import type { Indicators, Slice } from '@amc-portal/shared-sdk/contract';
import { countRows, leftOutShare } from '../../consumption';
import type { Translator } from '../../platform';
import type { YearFigures } from './figures';
import { linesAround } from './narrow';

function sumPackages(lines: CoveredLine[]): number {
  return lines.reduce((sum, line) => sum + line.packages, 0);
}

function strataOf(lines: CoveredLine[]): Indicators['strata'] {
  const codeOf = (line: CoveredLine): string => `${line.sector}/${line.level}`;
  return slicesOf(lines, codeOf).map((slice) => {
    const [sector, level] = slice.code.split('/') as [Sector, Level];
    const populations = new Set(
      lines.flatMap((line) => (codeOf(line) === slice.code ? (line.population ?? []) : [])),
    );
    return { ...slice, sector, level, populations: [...populations] };
  });
}

export function toIndicators(
  { lines, allLines, filters }: YearFigures,
  reference: Reference,
  t: Translator,
): Omit<Indicators, 'submit_reason'> {
  const { accessShare, accessToWatch, oralShare, parenteralShare, broadToNarrow, du75, du90 } =
    indicatorsOf(lines);
  const substancesBy = (route: string): Slice[] =>
    substanceSlices(
      lines.filter((line) => line.route === route && isInScope(line, 'antibacterials')),
    ).map((slice) => ({ ...slice, name: reference.atcName(slice.code) ?? slice.code }));
  const around = linesAround(allLines, filters);
  const leftOut = around.filter((line) => line.leftOut);

  return {
    access_share: accessShare,
    access_to_watch: accessToWatch,
    oral_share: oralShare,
    parenteral_share: parenteralShare,
    broad_to_narrow: broadToNarrow,
    du75,
    du90,
    substances: { O: substancesBy('O'), P: substancesBy('P') },
    levels: slicesOf(lines, (line) => line.level).map((slice) => ({
      ...slice,
      name: t(`level_${slice.code as Level}`),
    })),
    strata: strataOf(lines),
    left_out: LEFT_OUT_CODES.flatMap((code) => {
      const own = leftOut.filter((line) => line.leftOut === code);
      return own.length > 0 ? { code, rows: countRows(own), packages: sumPackages(own) } : [];
    }),
    left_out_share: leftOutShare(around),
  };
}
