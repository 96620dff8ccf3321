import { readFile, stat } from 'node:fs/promises';
import path from 'node:path';
import { hasPostgres, Postgres } from '@amc-portal/tooling/Postgres';
import { test as base } from '@playwright/test';
import { expect, Portal, signIn } from '../../support';
import { callPortal } from '../../support/callPortal';
import { SmallDisk } from '../../support/SmallDisk';
import { uniformSales } from '../../support/uniformSales';
import { storedFor, tokensFrom, upload } from './steps';

const country = 'ATA';
const FULL = '503 disk_full';
const SAYS_FULL = {
  en: "The server's disk is full, so nothing was stored.",
  fr: 'Le disque du serveur est plein',
  es: 'El disco del servidor está lleno',
  ar: 'قرص الخادم ممتلئ',
};
const SMALL = uniformSales('small', country, [2021], 10);
const TINY = uniformSales('tiny', country, [2022], 1);
const LARGE = uniformSales('large', country, [2021, 2022, 2023], 2000);
const SMALL_ONLY = { uploads: 1, logged: 1, rows: 10, ddd: 100 };
const BOTH = { uploads: 2, logged: 2, rows: 6010, ddd: 60_100 };
/** Enough for the large file and some of its rows. */
const ROOM = 1024 * 1024;

const test = base.extend<{ disk: SmallDisk }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  disk: async ({}, use) => {
    const disk = await SmallDisk.mount(48);
    base.skip(!disk, 'needs the right to mount a tmpfs');
    await use(disk);
    await disk.unmount();
  },
});

async function expectRefusedWhole(portal, token, file, languages) {
  for (const language of languages) {
    const { outcome, body } = await upload(portal, token, country, file, language);
    expect(outcome).toBe(FULL);
    expect(body.message).toContain(SAYS_FULL[language]);
  }
  expect(await storedFor(portal, token, country)).toEqual(SMALL_ONLY);
}

async function expectStoredWithRoom(portal, token, disk) {
  await disk.free();
  expect((await upload(portal, token, country, LARGE)).outcome).toBe('200');
  expect(await storedFor(portal, token, country)).toEqual(BOTH);
}

test('SQLite on a full disk refuses an import whole, and goes on', async ({ disk, page }) => {
  const portal = await Portal.start({ AMC_DATA_DIR: path.join(disk.folder, 'data') });
  try {
    const token = (await tokensFrom(portal)).access;
    await upload(portal, token, country, SMALL);
    await page.goto(`${portal.url}/data-entry/module/aggregated-data/form?country=${country}`);
    await signIn(page);

    await disk.fill();
    await expectRefusedWhole(portal, token, TINY, Object.keys(SAYS_FULL));
    const body = { iso3: 'BTN' };
    const change = await callPortal(portal, 'POST auth/admin-country-create/', { token, body });
    expect(change.outcome).toBe(FULL);
    const file = { name: TINY.name, mimeType: 'text/csv', buffer: Buffer.from(await TINY.text()) };
    await page.getByLabel('File', { exact: true }).setInputFiles(file);
    await expect(page.getByText(SAYS_FULL.en).first()).toBeVisible();

    await disk.free();
    await disk.fill(ROOM);
    await expectRefusedWhole(portal, token, LARGE, ['en']);
    expect(await tokensFrom(portal)).toHaveProperty('access');

    await expectStoredWithRoom(portal, token, disk);
  } finally {
    await portal.dispose();
  }
});

test('PostgreSQL on a full disk refuses an import whole, and goes on', async ({ disk }) => {
  test.skip(!process.env.CI && !hasPostgres, 'needs PostgreSQL');
  const postgres = await Postgres.start();
  let portal;
  try {
    portal = await Portal.start({ DATABASE_URL: await postgres.createDatabase(disk.folder) });
    const token = (await tokensFrom(portal)).access;
    await upload(portal, token, country, SMALL);

    await disk.fill(ROOM / 2);
    await expectRefusedWhole(portal, token, LARGE, ['ar']);
    await expectStoredWithRoom(portal, token, disk);
  } finally {
    await portal?.dispose();
    await postgres.dispose();
  }
});

test('a log file on a full disk loses lines, and stops nothing', async ({ disk }) => {
  const logFile = path.join(disk.folder, 'portal.log');
  const portal = await Portal.start({}, logFile);
  try {
    await disk.fill();
    // More lines than the file's last block has room for.
    const { blksize } = await stat(logFile);
    for (let bytes = 0; bytes < blksize; bytes += 100) {
      expect((await callPortal(portal, 'GET health/')).outcome).toBe('200');
    }
    await disk.free();
    await tokensFrom(portal);
    await expect.poll(() => readFile(logFile, 'utf8')).toContain('auth/user-login/');
  } finally {
    await portal.dispose();
  }
});
