import { periodText, slicesOf, substanceSlices } from '@amc-portal/amc-core';
import type { HospitalFigures, HospitalQuery } from '@amc-portal/shared-sdk/contract';
import { namedSource, readActivity } from '../../consumption';
import { chosenCountry } from '../../platform';
import type { AddRoute, Services } from '../../platform';
import { toAwareSlices } from '../charts/figures';
import { routeCodeOf } from '../charts/narrow';
import { routeName } from '../charts/routes';
import { periodsOf, ratesOf, spreadOf, withoutPopulation } from './rates';
import type { HospitalYear } from './rates';
import { readHospitalYears } from './readHospitalYears';
import type { DeliveredYear } from './readHospitalYears';

const TOP_SUBSTANCES = 10;
const OWN_STAFF = {
  permission: ['view_glassproductdata', 'view_glassformproductdata', 'own_hospital'],
  reach: 'own-country',
} as const;

/** Only for the whole figure: the range of one province or one rare substance could name a hospital. */
function compare(others: HospitalYear[], query: HospitalQuery): HospitalFigures['others'] {
  const { scope, sector, care_level, province, atc, roa, aware } = query;
  const isNarrowed = [sector, care_level, province, atc, roa, aware].some(Boolean);
  if (isNarrowed || scope !== 'antibacterials') return null;
  const rated = others
    .map((one) => ratesOf(null, [one]))
    .filter((one) => one.per_100_patient_days !== null || one.per_100_admissions !== null);
  return {
    per_100_patient_days: spreadOf(rated.map((one) => one.per_100_patient_days)),
    per_100_admissions: spreadOf(rated.map((one) => one.per_100_admissions)),
    access_share: spreadOf(rated.map((one) => one.access_share)),
  };
}

async function readByYear(years: DeliveredYear[], id: number): Promise<HospitalFigures['by_year']> {
  const figures = [];
  for (const { submission, read } of years) {
    const own = (await read()).find((one) => one.id === id);
    if (own) figures.push({ ...ratesOf(own.source, [own]), year: submission.year });
  }
  return figures;
}

export function hospitalRoutes(route: AddRoute, { database, referenceOf }: Services): void {
  const db = database.read;

  route('GET aggregate-data/hospitals/', OWN_STAFF, async ({ query, actor, t }) => {
    const country = chosenCountry(actor, query.input_country, 'input_country');
    const all = await readActivity(db, country);
    const id = query.source ? namedSource(all, actor, query.source).id : actor.hospitalId;
    const years = (await readHospitalYears(db, country, all, query)).filter(
      ({ delivering }) => id === null || delivering.has(id),
    );
    const year = query.reporting_year ?? years.at(-1)?.submission.year ?? null;
    const chosen = years.find(({ submission }) => submission.year === year);
    const hospitals = (await chosen?.read()) ?? [];
    const own = hospitals.find((one) => one.id === id);
    const shown = hospitals.filter((one) => id === null || one === own);
    const lines = withoutPopulation(shown.flatMap((one) => one.lines));
    const reference = chosen && (await referenceOf(chosen.submission.edition_id));

    return {
      year,
      years: years.map(({ submission }) => submission.year).reverse(),
      is_provisional: chosen !== undefined && chosen.submission.status !== 'approved',
      results: shown.map((one) => ratesOf(one.source, [one])),
      total: actor.hospitalId === null ? ratesOf(null, shown) : null,
      aware: toAwareSlices(lines, t),
      routes: slicesOf(lines, routeCodeOf).map((slice) => ({
        ...slice,
        name: (reference && routeName(slice.code, reference, t)) ?? slice.code,
      })),
      substances: substanceSlices(lines)
        .slice(0, TOP_SUBSTANCES)
        .map((slice) => ({ ...slice, name: reference?.atcName(slice.code) ?? slice.code })),
      by_period:
        own && year
          ? periodsOf(own).map((months) => ({
              ...ratesOf(own.source, [own], months),
              period: periodText(year, months),
            }))
          : [],
      by_year: id === null ? [] : await readByYear(years, id),
      others: own
        ? compare(
            hospitals.filter((one) => one !== own),
            query,
          )
        : null,
    };
  });
}
