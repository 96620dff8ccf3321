import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Reply } from '@amc-portal/shared-sdk/contract';
import { EXAMPLE_FIGURES, EXAMPLE_FILE, writeSubmittableExample } from './exampleFile';
import type { PortalApi } from './PortalApi';

export const SEEDED_COUNTRY = 'ATA';
const YEAR = 2023;
const PRODUCT = {
  country: SEEDED_COUNTRY,
  label: 'Invented amoxicillin 500',
  atc5: 'J01CA04',
  route: 'O',
  strength: 500,
  strength_unit: 'MG',
  packsize: 30,
};

/** The address at which a declared path shows the seeded records. */
export type AddressOf = (path: string) => string;

async function seedSupport(api: PortalApi): Promise<void> {
  await api.post('aggregate-data/graph-note-add/', {
    note: 'An invented remark.',
    title: 'AWaRe groups',
    sources: [{ country: SEEDED_COUNTRY, year: YEAR }],
    figures: [{ label: 'Access', share: 0.6 }],
  });
  await api.post('resources/contact-create/', {
    name: 'Invented help desk',
    organisation: 'Invented ministry',
    email: 'help@example.org',
    phone: '+1 202 555 0100',
  });
  await api.upload('resources/file-upload/', 'file', EXAMPLE_FILE, {
    name: 'Invented sales',
    description: 'An example of a sales file.',
  });
}

/** Gives every list something to show. */
export async function seedPortal(api: PortalApi): Promise<AddressOf> {
  const country = SEEDED_COUNTRY;
  await api.post('auth/admin-country-create/', { iso3: country });
  await api.post('auth/province-create/', { country, name: 'Invented province' });
  const folder = mkdtempSync(join(tmpdir(), 'amc-seed-'));
  await api
    .upload(
      'aggregate-data/create/',
      'aggregated_file',
      writeSubmittableExample(join(folder, 'sales.csv')),
      { country },
    )
    .finally(() => rmSync(folder, { recursive: true }));
  for (const year of [YEAR - 1, YEAR]) {
    const { population } = EXAMPLE_FIGURES;
    await api.post('glass-data/population-create/', { country, year, population });
  }
  const product = await api.post<Reply<'POST glass-data/add/'>>('glass-data/add/', PRODUCT);
  const entry = await api.post<Reply<'POST glass-data/glass-form-create/'>>(
    'glass-data/glass-form-create/',
    { ...PRODUCT, year: YEAR, sector: 'PUB', community_packages: 1200 },
  );
  const rows = await api.get<Reply<'GET aggregate-data/list/'>>('aggregate-data/list/');
  await seedSupport(api);

  const inYear = `?country=${country}&year=${YEAR}`;
  const ids: Record<string, number | undefined> = {
    '/data-entry/module/aggregated-data/details/:id': rows.results[0]?.id,
    '/data-entry/module/glass-data/details/:id': entry.data.id,
    '/data-entry/antibiotic-registry/details/:id': product.data.id,
  };
  const queries: Record<string, string> = {
    '/': inYear,
    '/report': inYear,
    '/hospitals': inYear,
    '/data-entry/collection': inYear,
    '/data-entry/year-files': inYear,
    '/data-entry/hospital-activity': inYear,
    '/data-entry/module/aggregated-data': inYear,
    '/data-entry/module/aggregated-data/form': inYear,
    '/data-entry/module/glass-data/form': inYear,
    '/data-entry/module/glass-data/submission': inYear,
    '/data-entry/antibiotic-registry/form': `?country=${country}`,
    '/administration/roles-and-permissions/manage': '?role=3',
  };
  return (path) => path.replace(':id', String(ids[path])) + (queries[path] ?? '');
}
