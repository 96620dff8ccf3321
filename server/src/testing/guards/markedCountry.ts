import { AMOXICILLIN, TYPED_AMOXICILLIN, uploadSales } from '../testFiles';
import { TEST_PASSWORD } from '../testPortal';
import type { TestPortal } from '../testPortal';
import { readStored } from './storedRecords';

export const MARKED = 'NPL';
const TEXT = 'zzmarked';
const FIGURE = 7654321;
export const MARKS = new RegExp(`${TEXT}|${FIGURE}`, 'i');

const country = MARKED;

interface Seed {
  /** The routes whose `{id}` or `ids` mean this kind of record, and the table that holds it. */
  routes: RegExp;
  table: string;
  /** Absent where an earlier seed makes the record. */
  create?: (portal: TestPortal) => Promise<{ status: number; body: unknown }>;
}

/** One record of every kind that belongs to a country. A new kind adds its line here. */
const SEEDS: Seed[] = [
  {
    routes: /auth\/user-/,
    table: 'users',
    create: ({ admin }) =>
      admin.post('auth/user-create/', {
        country,
        name: TEXT,
        email: `${TEXT}@example.org`,
        role: 'Data Manager',
        password: TEST_PASSWORD,
      }),
  },
  {
    routes: /auth\/api-token-/,
    table: 'api_tokens',
    create: async ({ addUser }) =>
      (await addUser({ role: 'Data Manager', country })).post('auth/api-token-create/', {
        name: TEXT,
        permissions: ['view_dashboard'],
        password: TEST_PASSWORD,
      }),
  },
  { routes: /auth\/session-/, table: 'sessions' },
  {
    routes: /auth\/access-request-/,
    table: 'access_requests',
    create: ({ anonymous }) =>
      anonymous.post('auth/user-sign-up/', {
        country,
        name: TEXT,
        email: `${TEXT}.asks@example.org`,
        reason: TEXT,
      }),
  },
  {
    routes: /auth\/province-/,
    table: 'provinces',
    create: ({ admin }) => admin.post('auth/province-create/', { country, name: TEXT }),
  },
  {
    routes: /glass-data\/population-/,
    table: 'populations',
    create: ({ admin }) =>
      admin.post('glass-data/population-create/', { country, year: 2023, population: FIGURE }),
  },
  {
    routes: /aggregate-data\/upload-|glass-data\/add-from-upload/,
    table: 'uploads',
    create: ({ admin }) =>
      uploadSales(admin, country, [{ ...AMOXICILLIN, LABEL: TEXT, LEVEL: 'T', PACKAGES: FIGURE }]),
  },
  { routes: /aggregate-data\/(detail|bulk-delete)/, table: 'source_rows' },
  {
    routes: /glass-data\/(detail|update|delete)\//,
    table: 'products',
    create: ({ admin }) =>
      admin.post('glass-data/add/', { ...TYPED_AMOXICILLIN, country, label: TEXT }),
  },
  {
    routes: /glass-data\/brand-/,
    table: 'brands',
    create: ({ admin }) =>
      admin.post('glass-data/brand-add/', { country, name: TEXT, ingredients: 'amoxicillin' }),
  },
  {
    routes: /glass-data\/skipped-label-/,
    table: 'skipped_labels',
    create: ({ admin }) =>
      admin.post('glass-data/accept-labels/', { country, skipped: [`${TEXT} gauze`] }),
  },
  {
    routes: /aggregate-data\/mapping-/,
    table: 'saved_mappings',
    create: ({ admin }) =>
      admin.postForm('aggregate-data/create/', {
        country,
        aggregated_file: new File([`Item,Packs\n${TEXT},${FIGURE}`], `${TEXT}.csv`),
        mapping: JSON.stringify({
          columns: { LABEL: 'Item', QUANTITY: 'Packs' },
          constants: { YEAR: 2021, SECTOR: 'PUB', LEVEL: 'T' },
          quantity_unit: 'packages',
        }),
      }),
  },
  {
    routes: /glass-data\/glass-form-/,
    table: 'entries',
    create: ({ admin }) =>
      admin.post('glass-data/glass-form-create/', {
        ...TYPED_AMOXICILLIN,
        country,
        year: 2022,
        label: TEXT,
        sector: 'PRI',
        total_packages: FIGURE,
      }),
  },
  {
    routes: /sources\/(update|delete)\//,
    table: 'sources',
    create: ({ admin }) => admin.post('sources/create/', { country, name: TEXT, kind: 'importer' }),
  },
  { routes: /sources\/link-(create|list)/, table: 'sources' },
  { routes: /sources\/link-revoke/, table: 'supplier_links' },
  {
    routes: /sources\/waiting-/,
    table: 'supplier_files',
    create: async ({ admin, anonymous }) => {
      const { results } = (await admin.get('sources/list/', { country, search: TEXT })).body;
      const { url } = (await admin.post(`sources/link-create/${results[0].id}/`)).body.data;
      return anonymous.send('POST', 'supplier/nil/', {
        headers: { 'x-supplier-link': new URL(url).hash.slice(1) },
        payload: { months: '2023-02' },
      });
    },
  },
  {
    routes: /sources\/nil-report-delete/,
    table: 'deliveries',
    create: ({ admin }) =>
      admin.post('sources/nil-report/', {
        country,
        source: TEXT,
        months: '2023-01',
        sector: 'PRI',
        level: 'C',
      }),
  },
  {
    routes: /sources\/activity/,
    table: 'hospital_activity',
    create: ({ admin }) =>
      admin.post('sources/activity-save/', {
        country,
        source: TEXT,
        year: 2023,
        periods: [{ first_month: 1, last_month: 1, patient_days: FIGURE, admissions: FIGURE }],
      }),
  },
  {
    routes: /aggregate-data\/graph-note-/,
    table: 'graph_notes',
    create: async (portal) => {
      const author = await portal.addUser({ role: 'Data Manager', country });
      return author.post('aggregate-data/graph-note-add/', {
        note: TEXT,
        sources: [{ country, year: 2023 }],
      });
    },
  },
];

/** The routes whose ids mean records that all countries share. */
export const SHARED_RECORDS = /resources\/|auth\/(country|admin-role)-|data-upload\//;

/** Fills the country through the API. Returns the id of the record that a route would take. */
export async function fillMarkedCountry(portal: TestPortal) {
  await portal.admin.post('auth/admin-country-create/', { iso3: country });
  for (const { table, create } of SEEDS) {
    const reply = await create?.(portal);
    if (reply && reply.status !== 200) {
      throw new Error(`Seeding ${table} failed: ${JSON.stringify(reply.body)}`);
    }
  }
  const stored = await readStored(portal, country);
  return (routeName: string) => {
    const seed = SEEDS.find(({ routes }) => routes.test(routeName));
    const records = seed && stored[seed.table];
    return records?.find(({ is_nil }) => is_nil !== 0)?.id as number | undefined;
  };
}
