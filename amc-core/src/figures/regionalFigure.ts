import { countedLines } from './scope';
import { byCode, slicesOf, type Slice } from './slices';
import type { CoveredLine } from './summaryLine';
import { ratioOf, totalOf } from './totals';

/** One country's lines for one year, already narrowed to the scope. */
export interface CountryFigures {
  lines: readonly CoveredLine[];
  /** The population record that narrows nothing, if the country has one. */
  nationalPopulation: number | null;
}

export interface RegionalFigure {
  ddd: number;
  did: number | null;
  /** The sum of the weights of the countries that have data. */
  population: number;
  /** Largest first. */
  slices: Slice[];
}

/**
 * The mean of the countries' DIDs, weighted by population. A country without lines has no
 * weight; one that lacks a denominator makes the region's DID and shares null.
 */
export function regionalFigure(
  countries: readonly CountryFigures[],
  codeOf: (line: CoveredLine) => string = (line): string => line.atc5,
): RegionalFigure {
  const reporting = countries
    .map(({ lines, nationalPopulation }) => ({ lines: countedLines(lines), nationalPopulation }))
    .filter(({ lines }) => lines.length > 0);
  const population = reporting.reduce((sum, country) => sum + weightOf(country), 0);

  // A weight of w in a region of P divides a line's DID by P ÷ w, as a larger denominator would.
  const lines = reporting.flatMap((country) => {
    const dilution = population / weightOf(country);
    return country.lines.map((line) => ({
      ...line,
      population: line.population === null ? null : line.population * dilution,
    }));
  });

  const { ddd, did } = totalOf(lines);
  const slices = slicesOf(lines, codeOf)
    .map((slice) =>
      did === null || slice.did === null
        ? { ...slice, did: null, share: null }
        : { ...slice, share: ratioOf(slice.did, did) },
    )
    .sort((a, b) => (b.did ?? b.ddd) - (a.did ?? a.ddd) || byCode(a, b));
  return { ddd, did, population, slices };
}

function weightOf({ lines, nationalPopulation }: CountryFigures): number {
  return (
    nationalPopulation ??
    lines.reduce(
      (largest, line) =>
        Math.max(largest, (line.population ?? 0) / line.marketCoverage / line.provinceShare),
      0,
    )
  );
}
