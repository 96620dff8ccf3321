import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from '../support';

const country = 'ATA';
const YEARS = [2016, 2017, 2018, 2019, 2020, 2021, 2022, 2023];
const ROWS_PER_YEAR = 8000;
// Each row is one package of 15 g of amoxicillin: 10 DDD at 1.5 g a dose, and 15 at 1 g.
const [DDD_BEFORE, DDD_AFTER] = [10, 15];

function salesCsv() {
  const lines = YEARS.flatMap((year) =>
    Array.from(
      { length: ROWS_PER_YEAR },
      (_, id) => `${country},${year},P${id},Invented,30,O,500,MG,J01CA04,PUB,1`,
    ),
  );
  const header =
    'COUNTRY,YEAR,PRODUCT_ID,LABEL,PACKSIZE,ROUTE_ADMIN,STRENGTH,STRENGTH_UNIT,ATC5,SECTOR,TOTAL_PACKAGES';
  return [header, ...lines].join('\n');
}

/** No call shows the rows while the server is down, so this reads its database. */
function expectWholeYears(portal) {
  const database = new Sqlite(path.join(portal.dataDir, 'portal.sqlite'), { readonly: true });
  const years = database
    .prepare(
      `select edition_id = (select max(id) from editions) as isMoved,
        (select round(sum(ddd_per_unit)) from source_rows where submission_id = own.id) as inRows,
        (select round(sum(ddd)) from summary_lines where submission_id = own.id) as inSummary
      from submissions as own`,
    )
    .all();
  database.close();
  for (const { isMoved, inRows, inSummary } of years) {
    const ddd = ROWS_PER_YEAR * (isMoved ? DDD_AFTER : DDD_BEFORE);
    expect([inRows, inSummary]).toEqual([ddd, ddd]);
  }
  return { yearsLeft: years.filter(({ isMoved }) => !isMoved).length };
}

test('kill -9 during a recalculation leaves no year half done', async ({ portal }, testInfo) => {
  const { api } = portal;
  const file = testInfo.outputPath('sales.csv');
  await writeFile(file, salesCsv());
  await api.upload('aggregate-data/create/', 'aggregated_file', file, { country });
  const doses = await api.get('data-upload/atcddd-data-list/', { search: 'J01CA04' });
  const { id } = doses.results.find(({ roa }) => roa === 'O');
  const yearsLeft = async () => (await api.get('data-upload/recalculation/')).data.years_left;

  // The call waits for the recalculation, so the kill may cut it off.
  const change = api.put(`data-upload/atcddd-data-update/${id}/`, { ddd: 1 }).catch(() => null);
  await expect
    .poll(async () => (await yearsLeft()) % YEARS.length, { intervals: [10], timeout: 30_000 })
    .toBeGreaterThan(0);
  await portal.kill();
  await change;
  expect(expectWholeYears(portal).yearsLeft).toBeGreaterThan(0);

  await portal.restart();
  await expect.poll(yearsLeft, { timeout: 30_000 }).toBe(0);

  expect(expectWholeYears(portal).yearsLeft).toBe(0);
  const { results } = await api.get('glass-data/submission-list/', { country });
  expect(results.map(({ figures }) => figures.ddd)).toEqual(
    YEARS.map(() => expect.closeTo(ROWS_PER_YEAR * DDD_AFTER, 3)),
  );
});
