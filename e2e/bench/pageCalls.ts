import type { Reply, Slice } from '@amc-portal/shared-sdk/contract';
import { assertFigure } from './figures';
import { LAST_YEAR, type Sales } from './inputs/inventSales';

export interface PageCall {
  /** Below `/api/v1/`, with its query. */
  path: string;
  /** Finds the country's DDD of the last year in the reply, where it holds them. */
  dddIn?: (reply: never) => number | null | undefined;
}

function sumOf(slices: Pick<Slice, 'ddd'>[] = []): number {
  return slices.reduce((sum, { ddd }) => sum + ddd, 0);
}

/** The six calls behind the dashboard's numbers and charts. */
export function chartCalls({ country }: Sales): PageCall[] {
  const year = `input_country=${country}&reporting_year=${LAST_YEAR}`;
  return [
    {
      path: `aggregate-data/total/?${year}`,
      dddIn: (reply: Reply<'GET aggregate-data/total/'>) => reply.total.ddd,
    },
    {
      path: `aggregate-data/trend/?input_country=${country}`,
      dddIn: (reply: Reply<'GET aggregate-data/trend/'>) => reply.trend_data.at(-1)?.ddd,
    },
    {
      path: `aggregate-data/indicators/?${year}`,
      dddIn: (reply: Reply<'GET aggregate-data/indicators/'>) => sumOf(reply.indicators?.levels),
    },
    {
      path: `aggregate-data/aware/?${year}`,
      dddIn: (reply: Reply<'GET aggregate-data/aware/'>) => sumOf(reply.data),
    },
    {
      path: `aggregate-data/atc/?${year}&level=3`,
      dddIn: (reply: Reply<'GET aggregate-data/atc/'>) => sumOf(reply.atc_data),
    },
    {
      path: `aggregate-data/roa/?${year}`,
      dddIn: (reply: Reply<'GET aggregate-data/roa/'>) => sumOf(reply.roa_data),
    },
  ];
}

/** A visit to the dashboard, the overview, the tables, the comparison and the regional map. */
export function tourCalls(sales: Sales): PageCall[] {
  const { country } = sales;
  return [
    { path: 'auth/userprofile-detail/' },
    { path: 'aggregate-data/countries-with-data/' },
    ...chartCalls(sales),
    { path: 'aggregate-data/total-dashboard/' },
    { path: 'data-upload/edition/' },
    { path: `aggregate-data/data-submitted-year/?country=${country}` },
    { path: 'aggregate-data/list/' },
    { path: 'aggregate-data/list/?search=250mg&ordering=label' },
    { path: 'aggregate-data/upload-data-detail/' },
    { path: 'glass-data/submission-list/' },
    { path: `glass-data/submission-detail/?country=${country}&year=${LAST_YEAR}` },
    { path: 'aggregate-data/atc3-list/?scope=antibacterials' },
    {
      path: 'aggregate-data/did-comparision/',
      dddIn: ({ comparison_data }: Reply<'GET aggregate-data/did-comparision/'>) =>
        comparison_data.find((one) => one.country === country && one.year === LAST_YEAR)?.ddd,
    },
    {
      path: `aggregate-data/regional/?reporting_year=${LAST_YEAR}`,
      dddIn: ({ region }: Reply<'GET aggregate-data/regional/'>) =>
        region.countries.find(({ iso3 }) => iso3 === country)?.ddd,
    },
  ];
}

export function assertReply({ path, dddIn }: PageCall, reply: unknown, sales: Sales): void {
  if (!dddIn) return;
  assertFigure(`The DDD in ${path}`, dddIn(reply as never), sales.dddByYear.get(LAST_YEAR) ?? NaN);
}
