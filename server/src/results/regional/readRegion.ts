import { regionalFigure } from '@amc-portal/amc-core';
import type { CountryFigures } from '@amc-portal/amc-core';
import type { Language, Region, RegionalCountry } from '@amc-portal/shared-sdk/contract';
import { iso31661 } from 'iso-3166';
import { localName } from '../../platform';
import type { Actor, Queries } from '../../platform';
import { createPause } from '../charts/createPause';
import { toTotal } from '../charts/figures';
import { isPartOf } from '../charts/narrow';
import { readVisibleSubmissions } from '../charts/visibleSubmissions';
import type { VisibleSubmission } from '../charts/visibleSubmissions';
import { readCoarseLines } from '../comparison/queries';
import { readProvinceFigures } from './readProvinceFigures';

type Place = Pick<RegionalCountry, 'iso3' | 'name' | 'latitude' | 'longitude'> & {
  population: number | null;
};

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
    .orderBy('iso3')
    .execute();
}

async function readCountry(
  db: Queries,
  submission: VisibleSubmission,
  { population, ...place }: Place,
): Promise<CountryFigures & { country: RegionalCountry }> {
  const allLines = await readCoarseLines(db, submission, 0);
  const lines = allLines.filter((line) => isPartOf(line, SCOPE));
  return {
    lines,
    nationalPopulation: population,
    country: {
      ...place,
      ...toTotal({ submission, filters: SCOPE, lines, allLines }),
      year: submission.year,
      iso_numeric: iso31661.find(({ alpha3 }) => alpha3 === place.iso3)?.numeric ?? null,
      provinces: await readProvinceFigures(db, submission, SCOPE),
    },
  };
}

/** The region is every country whose antibacterials of that year the actor may see. */
export async function readRegion(
  db: Queries,
  actor: Actor,
  year: number,
  language: Language,
): Promise<Region> {
  const visible = await readVisibleSubmissions(db, actor, { year });
  const submissions = new Map(visible.map((submission) => [submission.country, submission]));
  const all = [];
  const pause = createPause();
  for (const place of await readPlaces(db, year)) {
    await pause();
    const submission = submissions.get(place.iso3);
    if (submission) all.push(await readCountry(db, submission, place));
  }
  const reporting = all.filter(({ lines }) => lines.length > 0);
  const { did, slices } = regionalFigure(reporting, ({ aware }) => aware ?? 'Unclassified');
  const hasShare = did && !reporting.some(({ country }) => country.is_aware_unknown);
  return {
    did,
    access_share: hasShare ? (slices.find(({ code }) => code === 'Access')?.share ?? 0) : null,
    countries: reporting
      .map(({ country }) => ({ ...country, name: localName(country.name, language) }))
      .sort((a, b) => a.name.localeCompare(b.name, language)),
  };
}
