import { atcPrefix, ROUTES, slicesOf } from '@amc-portal/amc-core';
import type { CoveredLine, Reference } from '@amc-portal/amc-core';
import type { Slice } from '@amc-portal/shared-sdk/contract';
import { chosenCountry } from '../../platform';
import type { AddRoute, Services, Translator } from '../../platform';
import { readCountriesWithData } from './countriesWithData';
import { FIGURES } from './figureGuard';
import { countingOf, readYear, readYears, toAwareSlices, toTotal } from './figures';
import type { YearFigures } from './figures';
import { readChartFilters, refuseFocus } from './focus';
import { readMonths } from './months';
import { NO_ROUTE, routeCodeOf } from './narrow';
import { readVisibleSubmissions } from './visibleSubmissions';

const NAMED_ROUTES = [...ROUTES, 'I'] as const;
const WHOLE_CODE = 'J01CA04';

export function routeName(code: string, reference: Reference, t: Translator): string | null {
  if (code === NO_ROUTE) return t('route_none');
  const named = NAMED_ROUTES.find((route) => route === code);
  return named ? t(`route_${named}`) : reference.routeName(code);
}

export function chartRoutes(route: AddRoute, services: Services): void {
  const { database, referenceOf } = services;
  const db = database.read;

  /** Names come from the edition under which the figures were calculated. */
  async function namedSlices(
    figures: YearFigures | null,
    codeOf: (line: CoveredLine) => string,
    nameOf: (reference: Reference, code: string) => string | null,
  ): Promise<Slice[]> {
    if (!figures) return [];
    const reference = await referenceOf(figures.submission.edition_id);
    return slicesOf(figures.lines, codeOf).map((slice) => ({
      ...slice,
      name: nameOf(reference, slice.code) ?? slice.code,
    }));
  }

  route('GET aggregate-data/total/', FIGURES, async ({ query, actor }) => {
    const figures = await readYear(db, actor, query);
    const year = figures?.submission.year ?? query.reporting_year ?? null;
    return { total: { year, ...toTotal(figures) } };
  });

  route('GET aggregate-data/trend/', FIGURES, async ({ query, actor, t }) => {
    const years = await readYears(db, actor, query);
    return {
      trend_data: years.map((one) => ({
        year: one.submission.year,
        ...toTotal(one),
        aware: toAwareSlices(one.lines, t),
      })),
    };
  });

  route('GET aggregate-data/atc/', FIGURES, async ({ query, actor }) => {
    const figures = await readYear(db, actor, query);
    const slices = await namedSlices(
      figures,
      (line) => atcPrefix(line.atc5, query.level),
      (reference, code) => reference.atcName(code),
    );
    // DDD that were reported for a wider group count in the whole, but are in no slice of this level.
    const { length } = atcPrefix(WHOLE_CODE, query.level);
    return {
      atc_data: slices.filter(({ code }) => code.length === length),
      ...countingOf(figures),
    };
  });

  route('GET aggregate-data/roa/', FIGURES, async ({ query, actor, t }) => {
    const figures = await readYear(db, actor, query);
    const slices = await namedSlices(figures, routeCodeOf, (reference, code) =>
      routeName(code, reference, t),
    );
    return { roa_data: slices, ...countingOf(figures) };
  });

  route('GET aggregate-data/aware/', FIGURES, async ({ query, actor, t }) => {
    const figures = await readYear(db, actor, query);
    return { data: toAwareSlices(figures?.lines ?? [], t), ...countingOf(figures) };
  });

  route('GET aggregate-data/monthly/', FIGURES, ({ query, actor, t }) =>
    readMonths(services, actor, query, t),
  );

  route('GET aggregate-data/chart-filters/', FIGURES, ({ query, actor }) =>
    readChartFilters(db, actor, chosenCountry(actor, query.input_country, 'input_country')),
  );

  route('GET aggregate-data/data-submitted-year/', FIGURES, async ({ query, actor }) => {
    refuseFocus(query);
    const visible = await readVisibleSubmissions(db, actor, query);
    return { results: [...new Set(visible.map(({ year }) => year))].reverse() };
  });

  route('GET aggregate-data/countries-with-data/', FIGURES, async ({ actor, t }) => ({
    results: await readCountriesWithData(db, actor, t.language),
  }));
}
