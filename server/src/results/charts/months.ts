import { accessShare, awareSlices, isAwareUnknown } from '@amc-portal/amc-core';
import { monthlyFigures, monthText } from '@amc-portal/amc-core';
import type { AwareGroup, Focus, Slice } from '@amc-portal/amc-core';
import type { ChartQuery, LineFilters, MonthFigure, Reply } from '@amc-portal/shared-sdk/contract';
import { readBasis, readPeriodLines, readSources } from '../../consumption';
import type { Submission } from '../../consumption';
import { reaches } from '../../platform';
import type { Actor, Database, Services, Translator } from '../../platform';
import { countingOf, readYear } from './figures';
import { isInStratum, isPartOf } from './narrow';
import { createMemory } from './remember';
import { readVisibleSubmissions } from './visibleSubmissions';

interface MonthSum extends Omit<MonthFigure, 'aware' | 'missing_sources'> {
  aware: Slice<AwareGroup>[];
  missingSources: string[];
}

const remember = createMemory<MonthSum[]>();

export async function sumMonths(
  { read: db }: Database,
  { submission, filters, focus }: { submission: Submission; filters: LineFilters; focus: Focus },
): Promise<MonthSum[]> {
  const lines = await readPeriodLines(db, submission);
  return monthlyFigures(lines, await readBasis(db, submission), {
    focus,
    scope: filters.scope,
    isAskedStratum: (stratum) => isInStratum(stratum, filters),
    isAsked: (line) => isPartOf(line, filters),
  }).map(({ month, lines: own, lacksSource, ...figures }) => ({
    ...figures,
    lacks_source: lacksSource,
    period: monthText(submission.year, month),
    access_share: accessShare(own),
    aware: isAwareUnknown(own) ? [] : awareSlices(own),
  }));
}

export async function readMonths(
  { database, workers }: Pick<Services, 'database' | 'workers'>,
  actor: Actor,
  query: ChartQuery,
  t: Translator,
): Promise<Reply<'GET aggregate-data/monthly/'>> {
  const db = database.read;
  const figures = await readYear(db, actor, query);
  if (!figures) return { results: [] };
  const { focus = {} } = figures;
  const { country, year } = figures.submission;
  // A source's new name does not raise a locked year's revision.
  const names = (await readSources(db, country)).map(({ name }) => name);
  const { reporting_year: _year, ...filters } = query;

  async function monthsOf(submission: Submission | undefined): Promise<MonthFigure[]> {
    if (!submission) return [];
    const sums = await remember(database, [submission], [filters, focus, names], () =>
      workers.run('sumMonths', { submission, filters, focus }),
    );
    return sums.map(({ missingSources, aware, ...sum }) => ({
      ...sum,
      aware: aware.map((slice) => ({ ...slice, name: t(`aware_${slice.code}`) })),
      missing_sources: reaches(actor, country) ? missingSources : null,
    }));
  }

  const months = await monthsOf(figures.submission);
  const [earlier] = await readVisibleSubmissions(db, actor, { country, year: year - 1 });
  const before = months.length > 0 ? await monthsOf(earlier) : [];
  return {
    results: months.map((month, index) => ({ ...month, last_year: before[index] ?? null })),
    ...countingOf(figures),
  };
}
