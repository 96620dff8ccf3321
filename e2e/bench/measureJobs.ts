import { setTimeout as sleep } from 'node:timers/promises';
import { LIMITS } from '@amc-portal/shared-sdk/contract';
import type { Reply } from '@amc-portal/shared-sdk/contract';
import { ADMIN_EMAIL, ADMIN_PASSWORD } from '../support/administrator';
import { prepareFile, type Bench, type BenchPortal } from './BenchPortal';
import { assertFigure, duration, median, type BenchLine } from './figures';
import { inventSales, LAST_YEAR } from './inputs/inventSales';
import { writeLongCsv } from './inputs/longTable';
import { MonthlyCountry } from './MonthlyCountry';

/** What a server with 1 GB can give the process. */
const MOST_MEGABYTES = 600;
const SMALL = { country: 'HMD', sources: ['Alpha'], provinces: [''] };
const FILES_AT_ONCE = 20;

async function peakLine(portal: BenchPortal, measure: string, note = ''): Promise<BenchLine> {
  const megabytes = (await portal.stopForPeakMemory()) / 1e6;
  return {
    measure,
    target: `at most ${MOST_MEGABYTES} MB`,
    figure: `${Math.round(megabytes)} MB${note}`,
    isMet: megabytes <= MOST_MEGABYTES,
  };
}

/** The longest of an entry, its edit and deletion, a trace and an explanation. */
async function timeSmallJobs(country: MonthlyCountry): Promise<number> {
  const entries = await country.timeEntry();
  return Math.max(...entries, await country.timeTrace(), await country.timeExplanation());
}

export async function measureTwoPreviews(bench: Bench): Promise<BenchLine[]> {
  const large = await prepareFile(bench, 'big.csv', inventSales('ATA', 50_000, 5), writeLongCsv);
  const portal = await bench.startPortal();
  const small = await MonthlyCountry.create(portal.api, bench.folder, SMALL);
  for (const year of [LAST_YEAR - 1, LAST_YEAR]) await small.store(year, 1, 2);
  await timeSmallJobs(small);

  const state = { isPreviewing: true };
  const waits: number[] = [];
  const work = async (): Promise<void> => {
    while (state.isPreviewing) {
      waits.push(await timeSmallJobs(small));
      await sleep(100);
    }
  };
  const previews = Promise.all([portal.preview(large), portal.preview(large)]);
  await Promise.all([previews.finally(() => (state.isPreviewing = false)), work()]);
  const longest = Math.max(...waits);
  return [
    {
      measure: "another country's longest small job during two previews of 500,000 rows",
      target: 'at most 1 s',
      figure: `${duration(longest)} (usually ${duration(median(waits))})`,
      isMet: longest <= 1000,
    },
    await peakLine(portal, 'peak memory over those two previews'),
  ];
}

export async function measureManyFiles(bench: Bench): Promise<BenchLine[]> {
  const portal = await bench.startPortal();
  const { token } = await portal.api.post<Reply<'POST auth/user-login/'>>('auth/user-login/', {
    email: ADMIN_EMAIL,
    password: ADMIN_PASSWORD,
  });
  const body = new FormData();
  body.set('country', 'ATA');
  body.set('aggregated_file', new Blob([new Uint8Array(LIMITS.fileBytes)]), 'zeros.csv');
  const send = async (): Promise<string> => {
    const reply = await fetch(`${portal.server.url}/api/v1/aggregate-data/hold-file/`, {
      method: 'POST',
      headers: { authorization: `Bearer ${token?.access}` },
      body,
    });
    const { data } = (await reply.json()) as Reply<'POST aggregate-data/hold-file/'>;
    if (reply.status === 429 && reply.headers.has('retry-after')) return 'refused';
    if (!reply.ok) throw new Error(`A file was answered with ${reply.status}`);
    assertFigure("The file's size", data.size, LIMITS.fileBytes);
    return 'taken';
  };
  const outcomes = await Promise.all(Array.from({ length: FILES_AT_ONCE }, send));
  const taken = outcomes.filter((one) => one === 'taken').length;
  if (taken === 0) throw new Error('No file was taken');
  const note = ` (${taken} taken, the rest got 429)`;
  return [await peakLine(portal, 'peak memory with twenty files of 50 MiB at once', note)];
}
