import { readdirSync, statSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import path from 'node:path';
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

function bytesIn(folder: string): number {
  return readdirSync(folder).reduce(
    (sum, name) => sum + (statSync(path.join(folder, name), { throwIfNoEntry: false })?.size ?? 0),
    0,
  );
}

test('kill -9 in the middle of an import leaves all of it or none', async ({ portal }) => {
  test.slow();
  const { api, dataDir } = portal;
  const rowsPerYear = 40_000;
  const header =
    'COUNTRY,YEAR,PRODUCT_ID,LABEL,PACKSIZE,ROUTE_ADMIN,STRENGTH,STRENGTH_UNIT,ATC5,SECTOR,TOTAL_PACKAGES';
  // 30 × 500 mg at 1.5 g a dose: 10 DDD a row.
  const lines = [2022, 2023].flatMap((one) =>
    Array.from(
      { length: rowsPerYear },
      (_, id) => `ATA,${one},P${id},Amoxicillin,30,O,500,MG,J01CA04,PUB,1`,
    ),
  );
  const file = test.info().outputPath('large.csv');
  await writeFile(file, [header, ...lines].join('\n'));
  const upload = () => api.upload('aggregate-data/create/', 'aggregated_file', file, { country });
  await api.post('auth/admin-country-create/', { iso3: country });

  // The database grows on disk only once the import is writing.
  const before = bytesIn(dataDir);
  const cutOff = upload().catch(() => null);
  await expect
    .poll(() => bytesIn(dataDir), { intervals: [5], timeout: 30_000 })
    .toBeGreaterThan(before + 1_000_000);
  await portal.kill();
  expect(await cutOff).toBeNull();
  await portal.restart();

  const stored = async () => ({
    uploads: (await api.get('aggregate-data/upload-data-detail/')).count,
    rows: (await api.get('aggregate-data/list/')).count,
    years: (await api.get('aggregate-data/data-submitted-year/', { country })).results.length,
  });
  const all = { uploads: 1, rows: 2 * rowsPerYear, years: 2 };
  const found = await stored();
  expect([all, { uploads: 0, rows: 0, years: 0 }]).toContainEqual(found);

  if (found.uploads === 0) await upload();
  expect(await stored()).toEqual(all);
  const { total } = await api.get('aggregate-data/total/', {
    input_country: country,
    reporting_year: year,
  });
  expect(total.ddd).toBeCloseTo(10 * rowsPerYear, 3);
});
