import { LINK_HEADER } from '@amc-portal/shared-sdk/contract';
import type { Reply } from '@amc-portal/shared-sdk/contract';
import type { FastifyInstance } from 'fastify';
import type { Database } from '../../platform';
import { STAFF_COUNTRY } from './accounts';
import type { Post } from './callApi';
import { COUNTRIES, LAST_YEAR } from './countries';
import { inventSales } from './inventSales';

/** The wholesaler that is behind sends its next month, which then waits for review. */
export async function sendSupplierFile(
  app: FastifyInstance,
  database: Database,
  post: Post,
): Promise<void> {
  const demo = COUNTRIES.find(({ iso3 }) => iso3 === STAFF_COUNTRY);
  const late = demo?.sources?.find(({ lastMonth }) => lastMonth);
  if (!demo || !late?.lastMonth) throw new Error('The demo has no source that is behind');
  const lastMonth = late.lastMonth + 1;
  const months = `${LAST_YEAR}-${String(lastMonth).padStart(2, '0')}`;
  const file = inventSales({
    ...demo,
    firstYear: LAST_YEAR,
    sources: [{ ...late, lastMonth }],
  }).find(({ name }) => name.includes(months));
  if (!file) throw new Error(`The demo has no file for ${months}`);

  const { id } = await database.read
    .selectFrom('sources')
    .select('id')
    .where((is) => is.and({ country: STAFF_COUNTRY, name: late.name }))
    .executeTakeFirstOrThrow();
  const call = 'POST sources/link-create/{id}/';
  const link = (await post(call.replace('{id}', String(id)) as typeof call, {})) as Reply<
    typeof call
  >;
  const payload = new FormData();
  payload.append('months', months);
  payload.append('aggregated_file', file);
  const headers = { [LINK_HEADER]: new URL(link.data.url).hash.slice(1) };
  const reply = await app.inject({
    method: 'POST',
    url: '/api/v1/supplier/file/',
    headers,
    payload,
  });
  if (reply.statusCode >= 400) throw new Error(`The demo's supplier was refused: ${reply.body}`);
}
