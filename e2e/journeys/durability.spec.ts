import { EXAMPLE_FIGURES, EXAMPLE_FILE, expect, test } from '../support';

const country = 'ATA';
const year = 2023;
const { population, years } = EXAMPLE_FIGURES;

for (const [event, end] of [
  ['a restart', (portal) => portal.stop()],
  ['kill -9', (portal) => portal.kill()],
] as const) {
  test(`an upload and a sign-in survive ${event}`, async ({ portal }) => {
    const { api } = portal;
    await api.post('auth/admin-country-create/', { iso3: country });
    await api.post('glass-data/population-create/', { country, year, population });
    await api.upload('aggregate-data/create/', 'aggregated_file', EXAMPLE_FILE, { country });

    await end(portal);
    await portal.restart();

    const { total } = await api.get('aggregate-data/total/', {
      input_country: country,
      reporting_year: year,
    });
    expect(total.ddd).toBeCloseTo(years[year].ddd, 3);
    expect(total.did).toBeCloseTo(years[year].did, 9);
    expect(total.access_share).toBeCloseTo(years[year].access_share, 9);
  });
}
