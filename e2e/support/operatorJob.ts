import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { Reply } from '@amc-portal/shared-sdk/contract';
import { repoRoot } from '@amc-portal/tooling/system';
import { expect } from '@playwright/test';
import { ADMIN_EMAIL } from './administrator';
import { EXAMPLE_FIGURES, EXAMPLE_FILE } from './exampleFile';
import type { InstalledCommand } from './InstalledCommand';
import { PortalApi } from './PortalApi';

const COMMANDS = ['serve', 'demo', 'backup', 'restore', 'reset-password', 'site'];
const country = 'ATA';
const year = 2023;

function signIn(url: string, printed: string): PortalApi {
  const password = /(?:Password:|Administrator +\S+) +(\S+)/.exec(printed)?.[1];
  expect(password, printed).toBeDefined();
  return new PortalApi(url, ADMIN_EMAIL, String(password));
}

function readTotal(api: PortalApi, iso3: string): Promise<Reply<'GET aggregate-data/total/'>> {
  return api.get('aggregate-data/total/', { input_country: iso3, reporting_year: year });
}

async function expectExampleFigures(api: PortalApi): Promise<void> {
  const { total } = await readTotal(api, country);
  expect(total?.did).toBeCloseTo(Number(EXAMPLE_FIGURES.years[year]?.did), 9);
}

async function expectPages(url: string): Promise<void> {
  const page = await (await fetch(url, { headers: { accept: 'text/html' } })).text();
  const script = await fetch(new URL(String(/<script[^>]* src="([^"]+)"/.exec(page)?.[1]), url));
  expect(script.headers.get('content-type')).toContain('javascript');
  for (const name of readdirSync(repoRoot).filter((folder) => folder.startsWith('mf-'))) {
    const descriptor = await fetch(`${url}/modules/${name}/module.json`);
    expect(await descriptor.json()).toMatchObject({ name });
  }
}

async function expectHelp(command: InstalledCommand): Promise<void> {
  const manifest = readFileSync(path.join(repoRoot, 'package.json'), 'utf8');
  const { version } = JSON.parse(manifest) as { version: string };
  expect(await command.run(['--version'])).toEqual({ code: 0, output: version });
  const help = await command.run(['--help']);
  expect(help.code).toBe(0);
  for (const name of COMMANDS) expect(help.output).toContain(`\n  ${name} `);
}

/** All that an installed command must do, with nothing but what it prints to go by. */
export async function doOperatorJob(command: InstalledCommand): Promise<void> {
  await expectHelp(command);

  const first = await command.start('serve');
  expect(existsSync(path.join(command.folder, 'data/portal.sqlite'))).toBe(true);
  await expectPages(first.url);
  const api = signIn(first.url, first.output);
  const { population } = EXAMPLE_FIGURES;
  await api.post('auth/admin-country-create/', { iso3: country });
  await api.post('glass-data/population-create/', { country, year, population });
  await api.upload('aggregate-data/create/', 'aggregated_file', EXAMPLE_FILE, { country });
  await expectExampleFigures(api);

  const moved = { AMC_DATA_DIR: 'moved' };
  expect(await command.run(['backup', 'portal.backup'])).toMatchObject({ code: 0 });
  expect(await command.run(['restore', 'portal.backup'], moved)).toMatchObject({ code: 0 });
  const second = await command.start('serve', moved);
  expect(second.output).toContain('amc-portal reset-password');
  await expectExampleFigures(signIn(second.url, first.output));

  const reset = await command.run(['reset-password', ADMIN_EMAIL], moved);
  await expectExampleFigures(signIn(second.url, reset.output));

  const demo = await command.start('demo');
  const { total } = await readTotal(signIn(demo.url, demo.output), 'NPL');
  expect(total?.did).toBeGreaterThan(10);
}
