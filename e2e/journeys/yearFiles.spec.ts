import { on } from 'node:events';
import { readFile, writeFile } from 'node:fs/promises';
import { text } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { hasSharedData, sharedPath } from '@amc-portal/tooling/sharedData';
import type { Page } from '@playwright/test';
import { fromBuffer, type Entry, type ZipFile } from 'yauzl';
import { expect, signIn, test } from '../support';

const YEAR = { country: 'NPL', year: 2023 };
const ORG_UNIT = 'Abc12345678';
// 3,650 DDD of amoxicillin among 1,000 people, and a product on a route that GLASS refuses.
const SALES = [
  'COUNTRY,YEAR,SECTOR,PRODUCT_ID,LABEL,PACKSIZE,ROUTE_ADMIN,STRENGTH,STRENGTH_UNIT,ATC5,TOTAL_PACKAGES',
  'NPL,2023,PUB,amox,Invented amoxicillin,30,O,500,MG,J01CA04,365',
  'NPL,2023,PUB,vanco,Invented vancomycin,4,O,500,MG,J01XA01,365',
];

async function save(page: Page, name: string): Promise<Buffer> {
  const saved = page.waitForEvent('download');
  await page.getByRole('button', { name }).click();
  const file = test.info().outputPath((await saved).suggestedFilename());
  await (await saved).saveAs(file);
  return readFile(file);
}

/** All the XML of an Office file. */
async function textOf(file: Buffer): Promise<string> {
  const zip = await promisify<Buffer, object, ZipFile>(fromBuffer)(file, { lazyEntries: true });
  const entries = on(zip, 'entry', { close: ['end'] }) as AsyncIterable<[Entry]>;
  let all = '';
  zip.readEntry();
  for await (const [entry] of entries) {
    const open = promisify(zip.openReadStream.bind(zip));
    if (entry.fileName.endsWith('.xml')) all += await text(await open(entry));
    zip.readEntry();
  }
  return all;
}

test('a year is corrected for GLASS, approved, and gives every file that it owes', async ({
  page,
  portal: { api },
}) => {
  const sales = test.info().outputPath('sales.csv');
  await writeFile(sales, SALES.join('\n'));
  await api.post('auth/admin-country-create/', { iso3: YEAR.country });
  await api.post('glass-data/population-create/', { ...YEAR, population: 1000 });
  await api.upload('aggregate-data/create/', 'aggregated_file', sales, { country: YEAR.country });

  await page.goto('/data-entry/year-files?country=NPL&year=2023');
  await signIn(page);
  await expect(page.getByText('2023 is not approved.')).toBeVisible();
  await expect(page.getByRole('group', { name: 'File for GLASS' })).toContainText('Not ready');
  await expect(page.getByRole('button', { name: 'Download plain sheets' })).toBeDisabled();
  await page.getByRole('link', { name: 'Correct vanco' }).click();
  await expect(page.getByLabel('Label')).toHaveValue('Invented vancomycin');

  // By injection, each package is one DDD: 365 more, and 11 DID.
  const id = new URL(page.url()).searchParams.get('id');
  const { data } = await api.get<{ data: object }>(`glass-data/detail/${id}/`);
  await api.put(`glass-data/update/${id}/`, { ...data, route: 'P', from_month: undefined });
  for (const action of ['submit', 'approve']) {
    await api.post('glass-data/submission-transition/', { ...YEAR, action });
  }
  await page.goto('/data-entry/module/glass-data/submission?country=NPL&year=2023');
  await page.getByRole('link', { name: 'Get the files and the report' }).click();
  await expect(page.getByText('Antibacterials: 11.00 DID, 4,015 DDD')).toBeVisible();
  await expect(page.getByText('is not approved')).toHaveCount(0);
  await expect(
    page.getByRole('row', { name: /Antibacterials \(J01\).*1,000 100\.0%/ }),
  ).toBeVisible();

  await test.step("WHO's workbook", async (step) => {
    step.skip(!hasSharedData, 'needs ../shared/data, which is absent');
    const copy = sharedPath('data/who-template-blank.xlsx');
    await page.getByLabel('Your copy of the workbook').setInputFiles(copy);
    expect(await textOf(await save(page, 'Fill and download the workbook'))).toContain(
      'Invented vancomycin',
    );
  });
  expect(await textOf(await save(page, 'Download plain sheets'))).toContain('Invented amoxicillin');
  await expect(page.getByRole('row', { name: /glass.* 4,015 11\.00 Approved/i })).toBeVisible();
  expect(await textOf(await save(page, 'Download the report for Word'))).toContain('11.00');

  await page.getByLabel("Organisation unit's id").fill('Nepal');
  await page.getByRole('button', { name: 'Download the values' }).click();
  await expect(page.getByRole('alert').filter({ hasText: '11 letters or digits' })).toBeVisible();
  await page.getByLabel("Organisation unit's id").fill(ORG_UNIT);
  const { dataElements } = JSON.parse(String(await save(page, 'Download the data elements')));
  const { dataValues } = JSON.parse(String(await save(page, 'Download the values')));
  const did = dataElements.find(({ code }: { code: string }) => code === 'AMC_YEAR_ATB_DID');
  expect(dataValues).toContainEqual(
    expect.objectContaining({
      dataElement: did.id,
      period: '2023',
      orgUnit: ORG_UNIT,
      value: '11',
    }),
  );
});
