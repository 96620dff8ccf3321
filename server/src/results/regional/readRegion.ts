import { regionalFigure } from '@amc-portal/amc-core';
import type { CountryFigures } from '@amc-portal/amc-core';
import { regionalCountry } from '@amc-portal/shared-sdk/contract';
import type { Language, Region, RegionalCountry } from '@amc-portal/shared-sdk/contract';
import { iso31661 } from 'iso-3166';
import { sql } from 'kysely';
import { localName } from '../../platform';
import type { Actor, Queries } from '../../platform';
import { toTotal } from '../charts/figures';
import { isPartOf } from '../charts/narrow';
import type { VisibleSubmission } from '../charts/visibleSubmissions';
import { createEachCountry } from '../comparison/eachCountry';
import { toJsonItems } from '../comparison/jsonItems';
import type { JsonItems } from '../comparison/jsonItems';
import { coarseLinesOf } from '../comparison/queries';
import { readProvinceFigures } from './readProvinceFigures';

type Place = Pick<RegionalCountry, 'iso3' | 'name' | 'latitude' | 'longitude'> & {
  population: number | null;
  /** A province's new name does not raise a locked year's revision. */
  provinceNames: string | null;
};

interface Country extends CountryFigures {
  name: string;
  isAwareUnknown: boolean;
  json: JsonItems;
}

const eachCountry = createEachCountry<Country[]>(8);

const SCOPE = { scope: 'antibacterials' };

/** Each country's place, and its population that narrows nothing. */
function readPlaces(db: Queries, year: number): Promise<Place[]> {
  return db
    .selectFrom('countries')
    .leftJoin('populations', (join) =>
      join
        .onRef('populations.country', '=', 'countries.iso3')
        .on('year', '=', year)
        .on('province_id', 'is', null)
        .on('sector', 'is', null)
        .on('level', 'is', null)
        .on('atc_class', 'is', null),
    )
    .select(['iso3', 'name', 'latitude', 'longitude', 'population'])
    .select(
      sql<string | null>`(
        select string_agg(concat_ws(' ', id, name), '|' order by id) from provinces
        where provinces.country = countries.iso3
      )`.as('provinceNames'),
    )
    .execute();
}

async function readCountry(
  db: Queries,
  submission: VisibleSubmission,
  place: Place,
  language: Language,
): Promise<Country[]> {
  const allLines = await coarseLinesOf(db, [submission], 0)(submission);
  const lines = allLines.filter((line) => isPartOf(line, SCOPE));
  if (lines.length === 0) return [];
  const country = {
    ...place,
    ...toTotal({ submission, filters: SCOPE, lines, allLines }),
    name: localName(place.name, language),
    year: submission.year,
    iso_numeric: iso31661.find(({ alpha3 }) => alpha3 === place.iso3)?.numeric ?? null,
    provinces: await readProvinceFigures(db, submission, SCOPE),
  };
  return [
    {
      lines,
      nationalPopulation: place.population,
      name: country.name,
      isAwareUnknown: country.is_aware_unknown,
      json: toJsonItems<RegionalCountry>(regionalCountry, [country]),
    },
  ];
}

/** The region is every country whose antibacterials of that year the actor may see. */
export async function readRegion(
  db: Queries,
  actor: Actor,
  year: number,
  language: Language,
): Promise<Omit<Region, 'countries'> & { countries: JsonItems[] }> {
  const places = new Map((await readPlaces(db, year)).map((place) => [place.iso3, place]));
  const all = await eachCountry(db, actor, {
    year,
    keyOf: (country) => JSON.stringify([places.get(country), language]),
    async answer([submission]) {
      const place = submission && places.get(submission.country);
      return place ? readCountry(db, submission, place, language) : [];
    },
  });
  const reporting = all.flat();
  const { did, slices } = regionalFigure(reporting, ({ aware }) => aware ?? 'Unclassified');
  const hasShare = did && !reporting.some(({ isAwareUnknown }) => isAwareUnknown);
  const { compare } = new Intl.Collator(language);
  return {
    did,
    access_share: hasShare ? (slices.find(({ code }) => code === 'Access')?.share ?? 0) : null,
    countries: reporting.sort((a, b) => compare(a.name, b.name)).map(({ json }) => json),
  };
}
