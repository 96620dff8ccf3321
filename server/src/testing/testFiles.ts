import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { SubmissionStatus } from '@amc-portal/shared-sdk/contract';
import { sharedPath } from '@amc-portal/tooling/sharedData';
import type { TestClient } from './testClient';
import type { TestPortal } from './testPortal';

type Columns = Record<string, string | number>;

/** 15 g in a package at 1.5 g a dose: 10 DDD a package. Access. */
export const AMOXICILLIN = {
  PRODUCT_ID: 'amox',
  LABEL: 'Amoxicillin 500 mg x 30',
  PACKSIZE: 30,
  ROUTE_ADMIN: 'O',
  STRENGTH: 500,
  STRENGTH_UNIT: 'MG',
  ATC5: 'J01CA04',
};

/** The same product, as the registry and single entry take it. */
export const TYPED_AMOXICILLIN = {
  product_id: 'amox',
  label: 'Amoxicillin 500 mg x 30',
  packsize: 30,
  route: 'O',
  strength: 500,
  strength_unit: 'MG',
  atc5: 'J01CA04',
};

/** 10 g in a package at 2 g a dose: 5 DDD a package. Watch. */
export const CEFTRIAXONE = {
  PRODUCT_ID: 'ceft',
  LABEL: 'Ceftriaxone 1 g x 10',
  PACKSIZE: 10,
  ROUTE_ADMIN: 'P',
  STRENGTH: 1,
  STRENGTH_UNIT: 'G',
  ATC5: 'J01DD04',
};

/** A long product table. Rows are for 2023 and the public sector unless they say otherwise. */
export function salesFile(country: string, rows: Columns[]) {
  const full: Columns[] = rows.map((row) => ({
    COUNTRY: country,
    YEAR: 2023,
    SECTOR: 'PUB',
    ...row,
  }));
  const columns = [...new Set(full.flatMap((row) => Object.keys(row)))];
  const lines = [columns, ...full.map((row) => columns.map((column) => row[column] ?? ''))];
  return new File([lines.map((line) => line.join(',')).join('\n')], 'sales.csv');
}

export function sharedFile(path: string) {
  return new File([readFileSync(sharedPath(path))], basename(path));
}

export function uploadSales(client: TestClient, country: string, rows: Columns[], more = {}) {
  const aggregated_file = salesFile(country, rows);
  return client.postForm('aggregate-data/create/', { country, aggregated_file, ...more });
}

export async function readTotal(client: TestClient, country: string, year = 2023, more = {}) {
  const query = { input_country: country, reporting_year: year, ...more };
  return (await client.get('aggregate-data/total/', query)).body.total;
}

export function setStatus(
  portal: TestPortal,
  country: string,
  year: number,
  status: SubmissionStatus,
) {
  return portal.database.write((trx) =>
    trx
      .updateTable('submissions')
      .set({ status })
      .where('country', '=', country)
      .where('year', '=', year)
      .execute(),
  );
}

/** Matches a number within a relative 1e-9. */
export function about(expected: number) {
  return expect.closeTo(expected, -Math.log10(2e-9 * Math.abs(expected || 1)));
}
