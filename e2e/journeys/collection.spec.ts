import { waitForMail } from '@amc-portal/tooling/outbox';
import type { Page } from '@playwright/test';
import { expect, signIn, test } from '../support';
import { Inspector } from '../support/Inspector';

const BOARD = '/data-entry/collection?country=ATA&year=2023';
const CONTACT = 'alpha@example.org';

function press(page: Page, name: string): Promise<void> {
  return page.getByRole('button', { name, exact: true }).click();
}

/** Invented sales of a pack that holds 10 DDD: 30 capsules of 500 mg, at 1.5 g a day. */
async function sendJanuary(page: Page, packs: string): Promise<void> {
  const text = [
    'COUNTRY,PERIOD,YEAR,SECTOR,PRODUCT_ID,LABEL,PACKSIZE,ROUTE_ADMIN,STRENGTH,STRENGTH_UNIT,ATC5,TOTAL_PACKAGES',
    `ATA,2023-01,2023,PRI,amox,Amoxicillin 500 mg x 30,30,O,500,MG,J01CA04,${packs}`,
  ].join('\n');
  await page.getByLabel('First month').selectOption('2023-01');
  await page
    .getByLabel('File', { exact: true })
    .setInputFiles({ name: 'january.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });
  await press(page, 'Send the file');
}

test('a late supplier is reminded and sends a file, which counts once it is accepted', async ({
  page,
  portal,
  browser,
}) => {
  const country = 'ATA';
  const manager = { email: 'manager@example.org', password: 'plum-orchard-at-dawn' };
  await portal.api.post('glass-data/population-create/', { country, year: 2023, population: 1000 });
  await portal.api.post('auth/user-create/', {
    ...manager,
    country,
    name: 'Manager',
    role: 'Data Manager',
  });
  await portal.api.post('sources/create/', {
    ...{ country, name: 'Alpha', kind: 'wholesaler', contact_email: CONTACT },
    ...{ active_from: '2023-01', active_until: '2023-01' },
  });
  await page.goto(BOARD);
  await signIn(page, manager.email, manager.password);
  await expect(page.getByRole('button', { name: 'Late: Alpha, January 2023' })).toBeVisible();
  await press(page, 'Remind all that are late');
  await press(page, 'Send reminders');

  const phone = await browser.newPage({ viewport: { width: 375, height: 700 } });
  const inspector = new Inspector(phone);
  await phone.goto((await waitForMail(portal.dataDir, CONTACT)).link);
  await expect(phone.getByText('Late: January 2023')).toBeVisible();
  await inspector.checkAccessibility();
  await inspector.checkWidth();
  expect(inspector.faults).toEqual([]);
  await sendJanuary(phone, 'many');
  await expect(phone.getByRole('alert')).toContainText('Row 2 · TOTAL_PACKAGES');
  await sendJanuary(phone, '62');
  await expect(phone.getByRole('region', { name: 'Waiting for review' })).toContainText(
    'january.csv',
  );
  await phone.close();

  await page.reload();
  await expect(page.getByRole('button', { name: 'To review: Alpha, January 2023' })).toBeVisible();
  await page.getByRole('link', { name: 'Review', exact: true }).click();
  await press(page, 'Confirm upload');
  // 620 DDD, 1,000 people, 31 days.
  await expect(page.getByRole('group', { name: 'DID', exact: true })).toContainText('20.00');
  await page.goto(BOARD);
  await expect(page.getByRole('button', { name: 'Received: Alpha, January 2023' })).toBeVisible();
});
