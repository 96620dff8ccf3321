import { regionalFigure } from '@amc-portal/amc-core';
import type { CountryFigures, Population } from '@amc-portal/amc-core';
import type { Language, Region, RegionalCountry } from '@amc-portal/shared-sdk/contract';
import { iso31661 } from 'iso-3166';
import type { Actor } from '../auth/actor';
import { readFigures, toTotal } from '../charts/figures';
import { readVisibleSubmissions } from '../charts/visibleSubmissions';
import type { VisibleSubmission } from '../charts/visibleSubmissions';
import { localName } from '../countries/localName';
import type { Queries } from '../database/database';
import { readPopulations } from '../population/queries';
import { readProvinceFigures } from './readProvinceFigures';

function nationalPopulationOf(populations: readonly Population[]): number | null {
  const whole = populations.find(({ provinceId, sector, level, atcClass }) =>
    [provinceId, sector, level, atcClass].every((narrowing) => narrowing === null),
  );
  return whole?.population ?? null;
}

async function readCountry(
  db: Queries,
  submission: VisibleSubmission,
): Promise<CountryFigures & { country: RegionalCountry }> {
  const { country: iso3, year } = submission;
  const figures = await readFigures(db, submission, { scope: 'antibacterials' });
  const populations = await readPopulations(db, iso3, year);
  const place = await db
    .selectFrom('countries')
    .select(['iso3', 'name', 'latitude', 'longitude'])
    .where('iso3', '=', iso3)
    .executeTakeFirstOrThrow();
  return {
    lines: figures.lines,
    nationalPopulation: nationalPopulationOf(populations),
    country: {
      ...place,
      ...toTotal(figures),
      year,
      iso_numeric: iso31661.find(({ alpha3 }) => alpha3 === iso3)?.numeric ?? null,
      provinces: await readProvinceFigures(db, iso3, figures.lines, populations),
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
  const all = await Promise.all(visible.map((submission) => readCountry(db, submission)));
  const reporting = all.filter(({ lines }) => lines.length > 0);
  const { did, slices } = regionalFigure(reporting, ({ aware }) => aware ?? 'Unclassified');
  return {
    did,
    access_share: did ? (slices.find(({ code }) => code === 'Access')?.share ?? 0) : null,
    countries: reporting
      .map(({ country }) => ({ ...country, name: localName(country.iso3, country.name, language) }))
      .sort((a, b) => a.name.localeCompare(b.name, language)),
  };
}
