import {
  accessShare,
  awareSlices,
  extentOf,
  getOrCreate,
  isAwareUnknown,
  isFocused,
  systemPartsOf,
  totalOf,
} from '@amc-portal/amc-core';
import type { AwareGroup, CoveredLine, Focus } from '@amc-portal/amc-core';
import type {
  ChartQuery,
  LineFilters,
  SeriesQuery,
  Slice,
  Total,
} from '@amc-portal/shared-sdk/contract';
import { cachedSummary, countLeftOut, monthsOfFigure } from '../../consumption';
import { chosenCountry } from '../../platform';
import type { Actor, Queries, Translator } from '../../platform';
import { readFocus, readFocusedLines } from './focus';
import { isPartOf, linesAround, nilLines } from './narrow';
import { readVisibleSubmissions } from './visibleSubmissions';
import type { VisibleSubmission } from './visibleSubmissions';

export interface YearFigures {
  submission: VisibleSubmission;
  filters: LineFilters;
  /** The lines that the filters leave. */
  lines: CoveredLine[];
  /** Those of the province or source, or else of the whole year. */
  allLines: readonly CoveredLine[];
  focus?: Focus;
  isSourceCounted?: boolean;
}

export async function readFigures(
  db: Queries,
  submission: VisibleSubmission,
  filters: LineFilters,
  focus: Focus = {},
): Promise<YearFigures> {
  const isAsked = (line: CoveredLine): boolean => isPartOf(line, filters);
  const counted = await (isFocused(focus)
    ? readFocusedLines(db, submission, focus, true)
    : cachedSummary(db, submission));
  if (!focus.sourceNames)
    return { submission, filters, focus, lines: counted.filter(isAsked), allLines: counted };

  const apart = await readFocusedLines(db, submission, focus, false);
  const allLines = [...counted, ...apart];
  const isSourceCounted = !apart.some(isAsked);
  return { submission, filters, focus, lines: allLines.filter(isAsked), allLines, isSourceCounted };
}

/** Null where there is nothing, and equally where the actor may not see what there is. */
export async function readYear(
  db: Queries,
  actor: Actor,
  query: ChartQuery,
): Promise<YearFigures | null> {
  const country = chosenCountry(actor, query.input_country, 'input_country');
  const visible = await readVisibleSubmissions(db, actor, { country, year: query.reporting_year });
  const latest = visible.at(-1);
  const focus = await readFocus(db, actor, country, query);
  return latest ? readFigures(db, latest, query, focus) : null;
}

export async function readYears(
  db: Queries,
  actor: Actor,
  query: SeriesQuery,
): Promise<YearFigures[]> {
  const country = chosenCountry(actor, query.input_country, 'input_country');
  const visible = await readVisibleSubmissions(db, actor, { country });
  const focus = await readFocus(db, actor, country, query);
  return Promise.all(visible.map((submission) => readFigures(db, submission, query, focus)));
}

/** What every reply that is narrowed to a source says of it. */
export function countingOf(figures: YearFigures | null): Pick<Total, 'is_source_counted'> {
  const isCounted = figures?.isSourceCounted;
  return isCounted === undefined ? {} : { is_source_counted: isCounted };
}

/** By language and group. Translating them anew would cost more than summing a year's slices. */
const awareNames = new Map<string, string>();

export function toAwareSlices(lines: readonly CoveredLine[], t: Translator): Slice[] {
  return awareSlices(lines).map((slice) => ({
    ...slice,
    name: getOrCreate(awareNames, `${t.language} ${slice.code}`, () =>
      t(`aware_${slice.code as AwareGroup}`),
    ),
  }));
}

function linesOfTotal({ lines, allLines, filters }: YearFigures): CoveredLine[] {
  return lines.length > 0 ? lines : nilLines(allLines, filters);
}

export function toTotal(figures: YearFigures | null): Omit<Total, 'year'> {
  const lines = figures ? linesOfTotal(figures) : [];
  const submission = figures?.submission;
  const { marketCoverage, provinceShare } = extentOf(lines);
  return {
    ...(lines.length > 0 ? totalOf(lines) : { ddd: null, did: null, packages: null }),
    access_share: accessShare(figures?.lines ?? []),
    ...monthsOfFigure(lines),
    skipped_lines: submission?.skipped_lines ?? 0,
    skipped_share: submission?.skipped_share ?? 0,
    market_coverage: marketCoverage,
    province_share: provinceShare,
    is_aware_unknown: isAwareUnknown(figures?.lines ?? []),
    left_out: figures ? countLeftOut(linesAround(figures.allLines, figures.filters)) : 0,
    coverage: systemPartsOf(lines),
    status: submission?.status ?? null,
    is_population_missing: lines.some(({ population }) => population === null),
    has_example_data: submission?.has_example_data === 1,
    is_part_year: submission?.is_part_year === 1,
    index_year: submission?.index_year ?? null,
    edition_id: submission?.edition_id ?? null,
    is_older_edition: submission?.edition_id !== submission?.edition_in_force,
    is_outdated: submission?.is_outdated === 1,
    is_starter_index: submission?.is_starter === 1,
    ...countingOf(figures),
  };
}
