import { EXAMPLE_FILE, expect, test } from '../support';

for (const [event, end] of [
  ['a restart', (portal) => portal.stop()],
  ['kill -9', (portal) => portal.kill()],
] as const) {
  test(`an upload and its sign-in survive ${event}`, async ({ portal }) => {
    const { api } = portal;
    await api.post('auth/admin-country-create/', { iso3: 'ATA' });
    await api.post('glass-data/population-create/', {
      country: 'ATA',
      year: 2023,
      population: 1_000_000,
    });
    const { data } = await api.upload('aggregate-data/create/', 'aggregated_file', EXAMPLE_FILE, {
      country: 'ATA',
    });

    await end(portal);
    await portal.restart();

    const uploaded = data.totals.find(({ year }) => year === 2023);
    const { total } = await api.get('aggregate-data/total/', {
      input_country: 'ATA',
      reporting_year: 2023,
    });
    expect(uploaded.did).toBeGreaterThan(0);
    expect(total.ddd).toBeCloseTo(uploaded.ddd, 3);
    expect(total.did).toBeCloseTo(uploaded.did, 9);
  });
}
