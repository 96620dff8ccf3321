import type { TestPortal } from './testPortal';
import { AMOXICILLIN, readTotal, uploadSales } from './testFiles';

type Columns = Record<string, string | number>;

export const MONTHS = Array.from(
  { length: 12 },
  (_, index) => `2023-${String(index + 1).padStart(2, '0')}`,
);

/** So many DDD of amoxicillin, at 10 a package. */
export function sale(ddd: number, PERIOD = '', more: Columns = {}): Columns {
  return { ...AMOXICILLIN, PERIOD, COMMUNITY_PACKAGES: ddd / 10, ...more };
}

/** The DDD in the first month, and a line of 0 in each of the others. */
export function salesOver(months: string[], ddd: number, more: Columns = {}) {
  return months.map((month, index) => sale(index === 0 ? ddd : 0, month, more));
}

/** A country of its own for one test, with 1,000 people in 2023 unless told otherwise. */
export function createCountries(portal: TestPortal) {
  let free: string[] | undefined;
  return async (population: number | null = 1000) => {
    const { admin } = portal;
    free ??= (await admin.get('auth/iso-country-list/')).body.results.map(
      (one: { iso3: string }) => one.iso3,
    );
    const country = String(free?.pop());
    const post = (path: string, body: object = {}) =>
      admin.post(path, { country, year: 2023, ...body });
    await post('auth/admin-country-create/', { iso3: country });
    if (population) await post('glass-data/population-create/', { population });
    const get = async (path: string, query: object = {}) =>
      (await admin.get(path, { country, year: 2023, ...query })).body;
    return {
      country,
      post,
      get,
      upload: async (rows: Columns[], fields: object = {}) =>
        (await uploadSales(admin, country, rows, fields)).body,
      total: (more: object = {}, year = 2023) => readTotal(admin, country, year, more),
      addSource: async (name: string, kind: string | null, more: object = {}) =>
        (await post('sources/create/', { name, kind, ...more })).body.data?.id,
      step: (action: string, reason?: string, year = 2023) =>
        post('glass-data/submission-transition/', { action, reason, year }),
      detail: async (year = 2023) => (await get('glass-data/submission-detail/', { year })).data,
      undo: (id: number) => admin.post(`aggregate-data/upload-undo/${id}/`),
    };
  };
}
