import { regionalFigure } from '@amc-portal/amc-core';
import type { CountryFigures } from '@amc-portal/amc-core';
import { regionalCountry } from '@amc-portal/shared-sdk/contract';
import type { Language, Region, RegionalCountry } from '@amc-portal/shared-sdk/contract';
import { iso31661 } from 'iso-3166';
import { sql } from 'kysely';
import { localName } from '../../platform';
import type { Actor, Queries, Services } from '../../platform';
import { toTotal } from '../charts/figures';
import { isPartOf } from '../charts/narrow';
import type { VisibleSubmission } from '../charts/visibleSubmissions';
import { answerBatch, createEachCountry } from '../comparison/eachCountry';
import { joinItems, toJsonItems } from '../comparison/jsonItems';
import type { JsonItems } from '../comparison/jsonItems';
import { readCoarseLines } from '../comparison/queries';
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

interface Question {
  place: Place | undefined;
  language: Language;
}

const eachCountry = createEachCountry<Question, Country[], Buffer>(8);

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
  const allLines = (await readCoarseLines(db, [submission], 0))(submission);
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

export const mapCountries = answerBatch(
  async (db, [submission], { place, language }: Question): Promise<Country[]> =>
    submission && place ? readCountry(db, submission, place, language) : [],
);

function joinRegion(reporting: Country[], language: Language): Buffer {
  const { did, slices } = regionalFigure(reporting, ({ aware }) => aware ?? 'Unclassified');
  const hasShare = did && !reporting.some(({ isAwareUnknown }) => isAwareUnknown);
  const region: Region = {
    did,
    access_share: hasShare ? (slices.find(({ code }) => code === 'Access')?.share ?? 0) : null,
    countries: [],
  };
  const { compare } = new Intl.Collator(language);
  const countries = reporting.sort((a, b) => compare(a.name, b.name)).map(({ json }) => json);
  return joinItems({ region }, countries);
}

/** The reply's JSON. The region is every country whose antibacterials of that year the actor may see. */
export async function readRegion(
  { database: { read: db }, workers }: Services,
  actor: Actor,
  year: number,
  language: Language,
): Promise<Buffer> {
  const places = new Map((await readPlaces(db, year)).map((place) => [place.iso3, place]));
  return eachCountry(db, actor, {
    year,
    questionFor: (country) => ({ place: places.get(country), language }),
    run: (batch) => workers.run('mapCountries', batch),
    join: (parts) => joinRegion(parts.flat(), language),
  });
}
