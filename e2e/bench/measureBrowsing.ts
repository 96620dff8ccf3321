import { ROLE_NAMES, type Reply } from '@amc-portal/shared-sdk/contract';
import autocannon from 'autocannon';
import { ADMIN_PASSWORD } from '../support/administrator';
import type { PortalApi } from '../support/PortalApi';
import type { Bench } from './BenchPortal';
import { duration, type BenchLine } from './figures';
import type { Sales } from './inputs/inventSales';
import { assertReply, tourCalls } from './pageCalls';
import { regionOf } from './storeCountries';

const SECONDS = 60;

/** Adds a data manager to the country, and gives the access token of their session. */
async function signInManager(api: PortalApi, country: string): Promise<string> {
  const account = { email: `${country.toLowerCase()}@example.org`, password: ADMIN_PASSWORD };
  const name = `Invented manager of ${country}`;
  await api.post('auth/user-create/', { ...account, name, country, role: ROLE_NAMES.dataManager });
  const { token } = await api.post<Reply<'POST auth/user-login/'>>('auth/user-login/', account);
  return String(token?.access);
}

function tourOf(sales: Sales, token: string, wrong: string[]): autocannon.Request[] {
  return tourCalls(sales).map((call) => ({
    method: 'GET',
    path: `/api/v1/${call.path}`,
    headers: { authorization: `Bearer ${token}` },
    onResponse(status: number, body: string) {
      try {
        if (status !== 200) throw new Error(`${call.path} answered ${status}: ${body}`);
        if (call.dddIn) assertReply(call, JSON.parse(body), sales);
      } catch (error) {
        wrong.push((error as Error).message);
      }
    },
  }));
}

export async function measureBrowsing(bench: Bench): Promise<BenchLine[]> {
  const { portal, stored } = await regionOf(bench);
  const wrong: string[] = [];
  const tours: autocannon.Request[][] = [];
  for (const [index, sales] of stored.entries()) {
    const tour = tourOf(sales, await signInManager(portal.api, sales.country), wrong);
    const start = index % tour.length;
    tours.push([...tour.slice(start), ...tour.slice(0, start)]);
  }

  const { errors, requests, latency } = await autocannon({
    url: portal.server.url,
    connections: tours.length,
    duration: SECONDS,
    connectionRate: 1,
    ignoreCoordinatedOmission: true,
    setupClient: (client) => client.setRequests(tours.pop() ?? []),
  });
  const failed = errors + wrong.length;
  const times = `median ${duration(latency.p50)}, longest ${duration(latency.max)}`;
  return [
    {
      measure: '200 users browsing for a minute',
      target: 'no failed request',
      figure: [
        `${failed} of ${requests.total + errors} failed (${times})`,
        ...wrong.slice(0, 1),
      ].join(': '),
      isMet: failed === 0 && requests.total > 0,
    },
  ];
}
