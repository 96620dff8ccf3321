import { setTimeout as sleep } from 'node:timers/promises';
import { prepareFile, type Bench } from './BenchPortal';
import { duration, median, percentile, ratioLine, timed, type BenchLine } from './figures';
import { inventSales, type Sales } from './inputs/inventSales';
import { writeLongCsv } from './inputs/longTable';
import { assertReply, chartCalls, type PageCall } from './pageCalls';
import { regionOf, storeCountries, type FilledPortal } from './storeCountries';

const WARM_UP_CALLS = 30;
const CALLS = 200;
const PAUSE_MS = 10;
const IDLE_MS = 5000;

/** Every filled portal begins with the same country and the same sales. */
function firstSales({ stored }: FilledPortal): Sales {
  return stored[0] as Sales;
}

function timeCall(filled: FilledPortal, call: PageCall): Promise<number> {
  const { api } = filled.portal;
  return timed(async () => assertReply(call, await api.get(call.path), firstSales(filled)));
}

function nameOf({ path }: PageCall): string {
  return path.split('/')[1] ?? path;
}

/** Reports the worst of the six calls. */
export async function measureCharts(bench: Bench): Promise<BenchLine[]> {
  const [many, one] = [await regionOf(bench), await storeCountries(bench, 1)];
  const results = [];
  for (const call of chartCalls(firstSales(one))) {
    const [withMany, withOne]: [number[], number[]] = [[], []];
    for (let count = 0; count < WARM_UP_CALLS + CALLS; count += 1) {
      withMany.push(await timeCall(many, call));
      withOne.push(await timeCall(one, call));
    }
    results.push({
      name: nameOf(call),
      time: median(withMany.slice(WARM_UP_CALLS)),
      base: median(withOne.slice(WARM_UP_CALLS)),
      p95: percentile(withMany.slice(WARM_UP_CALLS), 95),
    });
  }
  const steepest = results.reduce((a, b) => (b.time / b.base > a.time / a.base ? b : a));
  const slowest = results.reduce((a, b) => (b.p95 > a.p95 ? b : a));
  const measure = 'a chart call with 200 countries × 10 years stored';
  return [
    ratioLine(`${measure}, against one (${steepest.name})`, 2, steepest.time, steepest.base),
    {
      measure: `${measure}, p95 (${slowest.name})`,
      target: 'about 20 ms',
      figure: duration(slowest.p95),
      isMet: slowest.p95 <= 20,
    },
  ];
}

/** Makes the six calls in turn until the work ends, and gives the time of each. */
async function timeCallsDuring(filled: FilledPortal, work: Promise<unknown>): Promise<number[]> {
  const times: number[] = [];
  let isOver = false;
  const keepCalling = async (): Promise<void> => {
    while (!isOver) {
      for (const call of chartCalls(firstSales(filled))) {
        times.push(await timeCall(filled, call));
        await sleep(PAUSE_MS);
      }
    }
  };
  await Promise.all([work.finally(() => (isOver = true)), keepCalling()]);
  return times;
}

export async function measureChartsDuringImport(bench: Bench): Promise<BenchLine[]> {
  const region = await regionOf(bench);
  const sales = inventSales(region.freeCountry, 50_000, 5);
  const large = await prepareFile(bench, 'big.csv', sales, writeLongCsv);
  await timeCallsDuring(region, sleep(IDLE_MS / 2));
  const idle = await timeCallsDuring(region, sleep(IDLE_MS));
  const importing = timed(() => region.portal.importToChart(large));
  const busy = await timeCallsDuring(region, importing);
  const [longest, importTime] = [Math.max(...busy), await importing];
  const measure = 'chart calls while 500,000 rows are imported';
  return [
    ratioLine(`${measure}, p95 against idle`, 3, percentile(busy, 95), percentile(idle, 95)),
    {
      measure: `${measure}, longest wait`,
      target: "at most 15% of the import's time",
      figure: `${((100 * longest) / importTime).toFixed(1)}% (${duration(longest)} of ${duration(importTime)})`,
      isMet: longest <= 0.15 * importTime,
    },
  ];
}
