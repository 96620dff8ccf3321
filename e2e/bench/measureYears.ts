import { setTimeout as sleep } from 'node:timers/promises';
import type { Reply } from '@amc-portal/shared-sdk/contract';
import type { PortalApi } from '../support/PortalApi';
import type { Bench } from './BenchPortal';
import { alternate, assertFigure, duration, median, ratioLine, timed } from './figures';
import type { BenchLine } from './figures';
import { LAST_YEAR } from './inputs/inventSales';
import { PRODUCT_COUNT } from './inputs/monthlySales';
import { ENTRY_STEPS, MonthlyCountry } from './MonthlyCountry';

const SENDERS = {
  sources: ['Alpha', 'Beta', 'Gamma'],
  provinces: ['North', 'East', 'South', 'West'],
};
const SIZES = 'in a year of 360,000 rows, against one of 5,000';

/** A first round warms the server, and is dropped. */
async function compare(
  rounds: number,
  time: (country: MonthlyCountry) => Promise<number>,
  first: MonthlyCountry,
  second: MonthlyCountry,
): Promise<[number, number]> {
  const timings = [
    (): Promise<number> => time(first),
    (): Promise<number> => time(second),
  ] as const;
  await alternate(1, ...timings);
  return alternate(rounds, ...timings);
}

async function measureEntries(large: MonthlyCountry, small: MonthlyCountry): Promise<BenchLine[]> {
  const rounds: [number[], number[]][] = [];
  while (rounds.length < 8) rounds.push([await large.timeEntry(), await small.timeEntry()]);
  const medianOf = (side: 0 | 1, step: number): number =>
    median(rounds.slice(1).map((round) => round[side][step] ?? NaN));
  const slowest = Math.max(...ENTRY_STEPS.map((_, step) => medianOf(0, step)));
  return [
    ...ENTRY_STEPS.map((name, step) =>
      ratioLine(`one ${name} ${SIZES}`, 2, medianOf(0, step), medianOf(1, step)),
    ),
    {
      measure: 'the slowest of those three, in the large year',
      target: 'about 0.1 s',
      figure: duration(slowest),
      isMet: slowest <= 100,
    },
  ];
}

/** One product's rows are found, while another caller asks for the server's health. */
async function measureSearch(api: PortalApi, country: string, rows: number): Promise<BenchLine> {
  const state = { isSearching: true };
  const search = async (): Promise<void> => {
    for (let round = 0; round < 3; round += 1) {
      const { count } = await api.get<Reply<'GET aggregate-data/list/'>>('aggregate-data/list/', {
        input_country: country,
        search: 'p00042',
      });
      assertFigure('The number of rows found', count, rows / PRODUCT_COUNT);
    }
  };
  const waits: number[] = [];
  const watch = async (): Promise<void> => {
    while (state.isSearching) {
      waits.push(await timed(() => api.get('health/')));
      await sleep(5);
    }
  };
  const [time] = await Promise.all([
    timed(search).finally(() => (state.isSearching = false)),
    watch(),
  ]);
  const longest = Math.max(...waits);
  return {
    measure: "another caller's longest wait during a search among 510,000 rows",
    target: 'at most 0.1 s',
    figure: `${duration(longest)} (a search takes ${duration(time / 3)})`,
    isMet: longest <= 100,
  };
}

export async function measureYears(bench: Bench): Promise<BenchLine[]> {
  const { api } = await bench.startPortal();
  const create = (country: string, senders = SENDERS): Promise<MonthlyCountry> =>
    MonthlyCountry.create(api, bench.folder, { ...senders, country });
  const [large, empty] = [await create('ATA'), await create('BVT')];
  const small = await create('HMD', { sources: ['Alpha'], provinces: [''] });
  for (const year of [LAST_YEAR - 1, LAST_YEAR]) await small.store(year, 1, 2);
  await large.store(LAST_YEAR - 1, 1, 12);
  await large.store(LAST_YEAR, 1, 5);

  const preview = await compare(3, (one) => one.timePreview(6), large, empty);
  const search = await measureSearch(api, large.senders.country, 510_000);
  await large.store(LAST_YEAR, 6, 12);
  const threeTimes = async (
    name: string,
    time: (country: MonthlyCountry) => Promise<number>,
  ): Promise<BenchLine> =>
    ratioLine(`${name} ${SIZES}`, 3, ...(await compare(5, time, large, small)));
  return [
    ...(await measureEntries(large, small)),
    ratioLine("preview of a month's file beside 510,000 rows, against none", 2, ...preview),
    await threeTimes('a page of a trace', (one) => one.timeTrace()),
    await threeTimes('the explanation of a change', (one) => one.timeExplanation()),
    await threeTimes('the warning list', (one) => one.timeWarnings()),
    search,
  ];
}
