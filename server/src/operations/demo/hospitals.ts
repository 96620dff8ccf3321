import { monthText } from '@amc-portal/amc-core';
import { ROLE_NAMES } from '@amc-portal/shared-sdk/contract';
import { HOSPITAL_USER, STAFF_COUNTRY as country } from './accounts';
import type { Post } from './callApi';
import { LAST_YEAR } from './countries';

/** Beds in use, DDD per 100 patient-days, and the days of a stay. All are invented. */
const HOSPITALS = [
  { name: 'Invented Central Hospital', beds: 420, rate: 71, stay: 5.8 },
  { name: 'Invented Hill Hospital', beds: 90, rate: 48, stay: 4.1 },
  { name: 'Invented Lake Hospital', beds: 150, rate: 62, stay: 4.6 },
  { name: 'Invented Plains Hospital', beds: 210, rate: 83, stay: 5 },
  { name: 'Invented River Hospital', beds: 120, rate: 55, stay: 3.9 },
  { name: 'Invented Teaching Hospital', beds: 560, rate: 94, stay: 6.7 },
];
const MONTHS = [1, 2, 3, 4, 5, 6];
const SUBSTANCES = [
  { code: 'J01CA04', route: 'O', share: 0.28 },
  { code: 'J01DD04', route: 'P', share: 0.3 },
  { code: 'J01XD01', route: 'P', share: 0.14 },
  { code: 'J01FA10', route: 'O', share: 0.13 },
  { code: 'J01GB03', route: 'P', share: 0.1 },
  { code: 'J01DH02', route: 'P', share: 0.05 },
];

function formOf(field: string, name: string, lines: unknown[][], more = {}): FormData {
  const form = new FormData();
  for (const [key, value] of Object.entries({ country, ...more })) form.append(key, value);
  form.append(field, new File([lines.map((line) => line.join()).join('\n')], name));
  return form;
}

/** Six hospitals outside the national figures, and a user who is limited to the first. */
export async function addHospitals(post: Post, password: string): Promise<void> {
  const sales: unknown[][] = [['SOURCE', 'PERIOD', 'ATC5', 'ROUTE', 'DDD']];
  const activity: unknown[][] = [['SOURCE', 'PERIOD', 'PATIENT_DAYS', 'ADMISSIONS']];
  const ids: number[] = [];
  for (const [index, { name, beds, rate, stay }] of HOSPITALS.entries()) {
    const created = await post('POST sources/create/', { country, name, kind: 'hospital' });
    ids.push((created as { data: { id: number } }).data.id);
    for (const month of MONTHS) {
      const period = monthText(LAST_YEAR, month);
      const days = Math.round(beds * (30 + 2 * Math.sin(month + index)));
      activity.push([name, period, days, Math.round(days / stay)]);
      for (const [rank, { code, route, share }] of SUBSTANCES.entries()) {
        const swing = 1 + 0.25 * Math.sin(index * (rank + 1)) + 0.08 * Math.cos(month + rank / 3);
        sales.push([name, period, code, route, Math.round((days * rate * share * swing) / 100)]);
      }
    }
  }
  const mapping = JSON.stringify({
    columns: { SOURCE: 'SOURCE', PERIOD: 'PERIOD', ATC5: 'ATC5', ROUTE_ADMIN: 'ROUTE', DDD: 'DDD' },
    constants: { SECTOR: 'PUB', LEVEL: 'H' },
  });
  const fields = { mapping, months: 'as_listed', atc_version: 'current' };
  await post(
    'POST aggregate-data/create/',
    formOf('aggregated_file', 'invented-hospitals.csv', sales, fields),
  );
  await post(
    'POST sources/activity-upload/',
    formOf('activity_file', 'invented-activity.csv', activity),
  );
  await post('POST auth/user-create/', {
    name: HOSPITAL_USER.role,
    email: HOSPITAL_USER.email,
    role: ROLE_NAMES.dataManager,
    hospital: ids[0],
    country,
    password,
  });
}
