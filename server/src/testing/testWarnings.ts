import type { TestClient } from './testClient';
import { AMOXICILLIN, CEFTRIAXONE } from './testFiles';

/** With a million inhabitants, 365,000 DDD are 1 DID. */
export const POPULATION = 1_000_000;
const SOLD = { TOTAL_PACKAGES: 365_000 };

/** 5 g in a package at 1 g a dose: 5 DDD a package, and 5 DID. */
export const CIPROFLOXACIN = {
  ...AMOXICILLIN,
  ...SOLD,
  PRODUCT_ID: 'cipro',
  LABEL: 'Ciprofloxacin 500 mg x 10',
  PACKSIZE: 10,
  ATC5: 'J01MA02',
};

/** 5,000 DID in place of 5. */
export const CIPROFLOXACIN_IN_GRAMS = { ...CIPROFLOXACIN, STRENGTH_UNIT: 'G' };

/** 10 DID and 5 DID. */
export const OTHER_SALES = [
  { ...AMOXICILLIN, ...SOLD },
  { ...CEFTRIAXONE, ...SOLD },
];
export const CLEAN_SALES = [...OTHER_SALES, CIPROFLOXACIN];
export const FAULTY_SALES = [...OTHER_SALES, CIPROFLOXACIN_IN_GRAMS];

export function setPopulation(
  client: TestClient,
  country: string,
  population = POPULATION,
  year = 2023,
) {
  return client.post('glass-data/glass-population-add/', { country, year, population });
}

export async function readWarnings(client: TestClient, country: string, year = 2023) {
  return (await client.get('glass-data/warning-list/', { country, year })).body.results;
}

export async function readProductRow(client: TestClient, country: string, search: string) {
  const listed = await client.get('aggregate-data/list/', { input_country: country, search });
  return (await client.get(`aggregate-data/detail/${listed.body.results[0].id}/`)).body.data[0];
}

export async function readWarningLog(client: TestClient, country: string) {
  return (await client.get('system/all-history/', { country, kind: 'warning' })).body.results;
}
