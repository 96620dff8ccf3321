import { monthText } from '@amc-portal/amc-core';
import type { SubmissionAction } from '@amc-portal/shared-sdk/contract';
import type { FastifyInstance } from 'fastify';
import { startSession, termsOf } from '../../accounts';
import type { Database } from '../../platform';
import { ADMINISTRATOR_EMAIL, STAFF, STAFF_COUNTRY } from './accounts';
import { arrangeCollection } from './arrangeCollection';
import { postTo } from './callApi';
import type { Post } from './callApi';
import { COUNTRIES, LAST_YEAR, populationOf, yearsOf } from './countries';
import type { DemoCountry } from './countries';
import { addHospitals } from './hospitals';
import { inventSales } from './inventSales';
import { sendSupplierFile } from './supplierReports';

const USUAL_STEPS: SubmissionAction[] = ['submit', 'approve'];
const REASONS: Partial<Record<SubmissionAction, string>> = {
  return: 'Invented for the demo: please check the hospital figures for the last quarter.',
  request_reopen: 'Invented for the demo: a wholesaler has corrected its sales.',
};
const PART_YEAR_REASON = 'Invented for the demo: the last quarter comes after the deadline.';

async function actAs(app: FastifyInstance, database: Database, email: string): Promise<Post> {
  const user = database.read.selectFrom('users').select('id').where('email', '=', email);
  const { id } = await user.executeTakeFirstOrThrow();
  return postTo(app, (await database.write((trx) => startSession(trx, id))).access);
}

async function addSales(post: Post, demo: DemoCountry): Promise<void> {
  const { iso3: country, sources = [] } = demo;
  for (const { name, kind, sector, marketShare: market_share } of sources) {
    await post('POST sources/create/', { country, name, kind });
    for (const year of market_share < 1 ? yearsOf(demo) : []) {
      await post('POST sources/market-share/', {
        country,
        source: name,
        year,
        sector,
        market_share,
      });
    }
  }
  for (const file of inventSales(demo)) {
    const form = new FormData();
    form.append('country', country);
    form.append('months', 'as_listed');
    form.append('aggregated_file', file);
    await post('POST aggregate-data/create/', form);
  }
  for (const { name: source, nilMonth } of sources) {
    const months = nilMonth && monthText(LAST_YEAR, nilMonth);
    if (months) await post('POST sources/nil-report/', { country, source, months });
  }
}

export async function addCountry(post: Post, demo: DemoCountry): Promise<void> {
  const country = demo.iso3;
  await post('POST auth/admin-country-create/', { iso3: country });
  const provinces = Object.entries(demo.provinces ?? {});
  for (const [code] of provinces) await post('POST auth/province-create/', { country, code });
  for (const year of yearsOf(demo)) {
    const population = populationOf(demo, year);
    const parts = provinces.map(([province, share]) => ({
      province,
      population: Math.round(population * share),
    }));
    const populations = [{ population }, ...parts];
    await post('POST glass-data/glass-population-add/', { country, year, populations });
  }
  await addSales(post, demo);
}

async function takeSteps(post: Post, demo: DemoCountry, year: number): Promise<void> {
  for (const action of demo.steps?.[year] ?? USUAL_STEPS) {
    const isPartYear = action === 'submit' && year === LAST_YEAR && demo.lastQuarter;
    const reason = isPartYear ? PART_YEAR_REASON : REASONS[action];
    const step = { country: demo.iso3, year, action, reason };
    await post('POST glass-data/submission-transition/', step);
  }
}

/** Fills a new portal. The staff get this password. */
export async function fillDemo(
  app: FastifyInstance,
  database: Database,
  password: string,
): Promise<void> {
  const post = await actAs(app, database, ADMINISTRATOR_EMAIL);
  for (const demo of COUNTRIES) await addCountry(post, demo);
  await addHospitals(post, password);
  // Year by year, so that the newest activity is about the latest year.
  const years = COUNTRIES.flatMap((demo) => yearsOf(demo).map((year) => ({ demo, year })));
  for (const { demo, year } of years.sort((a, b) => a.year - b.year)) {
    await takeSteps(post, demo, year);
  }
  await arrangeCollection(post);
  await sendSupplierFile(app, database, post);
  for (const { role, email } of STAFF) {
    await post('POST auth/user-create/', {
      name: role,
      email,
      role,
      country: STAFF_COUNTRY,
      password,
    });
  }
  // Each start prints the password again, so it must not expire.
  await database.write((trx) => trx.updateTable('users').set(termsOf('own')).execute());
  await postTo(app)('POST auth/user-sign-up/', {
    name: 'Demo applicant',
    email: 'applicant@example.org',
    country: STAFF_COUNTRY,
    reason: 'Invented for the demo: I am to enter the hospital figures.',
  });
}
