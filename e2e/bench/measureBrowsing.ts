import { randomUUID } from 'node:crypto';
import { ROLE_NAMES, type Reply } from '@amc-portal/shared-sdk/contract';
import autocannon from 'autocannon';
import type { PortalApi } from '../support/PortalApi';
import type { Bench } from './BenchPortal';
import { duration, percentile, type BenchLine } from './figures';
import type { Sales } from './inputs/inventSales';
import { assertReply, tourCalls } from './pageCalls';
import { regionOf } from './storeCountries';

const SECONDS = 60;
const MOST_P95_MS = 500;

/** Adds a data manager to the country, and gives the access token of their session. */
async function signInManager(api: PortalApi, country: string): Promise<string> {
  const account = { email: `${country.toLowerCase()}@example.org`, password: randomUUID() };
  const name = `Invented manager of ${country}`;
  await api.post('auth/user-create/', { ...account, name, country, role: ROLE_NAMES.dataManager });
  const { token } = await api.post<Reply<'POST auth/user-login/'>>('auth/user-login/', account);
  return String(token?.access);
}

/**
 * Parses a call's reply only if it differs from the last. One thread stands in for all the browsers,
 * and the time that it spends on 2 MB of comparison would count as the others' wait.
 */
function createParser(): (path: string, body: string) => unknown {
  const last = new Map<string, { body: string; reply: unknown }>();
  return (path, body) => {
    if (last.get(path)?.body !== body) last.set(path, { body, reply: JSON.parse(body) });
    return last.get(path)?.reply;
  };
}

const parse = createParser();

function tourOf(sales: Sales, token: string, wrong: string[]): autocannon.Request[] {
  return tourCalls(sales).map((call) => ({
    method: 'GET',
    path: `/api/v1/${call.path}`,
    headers: { authorization: `Bearer ${token}` },
    onResponse(status: number, body: string) {
      try {
        if (status !== 200) throw new Error(`${call.path} answered ${status}: ${body}`);
        if (call.dddIn) assertReply(call, parse(call.path, body), sales);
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

  const waits: number[] = [];
  const { errors, requests, latency } = await autocannon({
    url: portal.server.url,
    connections: tours.length,
    duration: SECONDS,
    connectionRate: 1,
    ignoreCoordinatedOmission: true,
    setupClient(client) {
      client.setRequests(tours.pop() ?? []);
      client.on('response', (_status, _bytes, wait) => waits.push(wait));
    },
  });
  const p95 = percentile(waits, 95);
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
    {
      measure: '200 users browsing, with 2,000 approved years stored, p95',
      target: 'under 0.5 s',
      figure: duration(p95),
      isMet: failed === 0 && p95 < MOST_P95_MS,
    },
  ];
}
