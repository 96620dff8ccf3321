import { once } from 'node:events';
import path from 'node:path';
import { Worker } from 'node:worker_threads';
import { prepareFile, type Bench } from './BenchPortal';
import { alternate, duration, ratioLine, timed, type BenchLine } from './figures';
import { inventSales } from './inputs/inventSales';
import { writeLongCsv, writeLongXlsx } from './inputs/longTable';
import { hasWhoTemplate, writeWhoWorkbook } from './inputs/whoWorkbook';

const COUNTRY = 'ATA';

/** The medians of the portal's time and a bare parse's. A first round warms both, and is dropped. */
async function againstBareParse(
  file: string,
  rounds: number,
  timePortal: () => Promise<number>,
): Promise<[number, number]> {
  const worker = new Worker(path.join(__dirname, 'bareParse.mjs'), {
    workerData: file,
    execArgv: [],
  });
  const timeParse = async (): Promise<number> => {
    worker.postMessage('parse');
    return Number((await once(worker, 'message'))[0]);
  };
  try {
    await alternate(1, timePortal, timeParse);
    return await alternate(rounds, timePortal, timeParse);
  } finally {
    await worker.terminate();
  }
}

export async function measureImport(bench: Bench): Promise<BenchLine[]> {
  const xlsx = await prepareFile(bench, 'long.xlsx', inventSales(COUNTRY, 5000, 5), writeLongXlsx);
  const portal = await bench.startPortal();
  const times = await againstBareParse(xlsx.file, 5, () => portal.timeImport(xlsx));
  const measure = 'import of 50,000 rows (xlsx), upload to chart, against a bare parse';
  return [ratioLine(measure, 1, ...times)];
}

export async function measurePreview(bench: Bench): Promise<BenchLine[]> {
  const measure = "preview of WHO's workbook, 2,000 products over 10 years";
  if (!hasWhoTemplate) {
    const figure = 'needs ../shared/data/who-template-blank.xlsx';
    return [{ measure, target: 'at most 1.2 times; about 2 s', figure, isMet: null }];
  }
  const who = await prepareFile(
    bench,
    'who.xlsx',
    inventSales(COUNTRY, 2000, 10),
    writeWhoWorkbook,
  );
  const portal = await bench.startPortal();
  const [time, bare] = await againstBareParse(who.file, 5, () => timed(() => portal.preview(who)));
  return [
    ratioLine(`${measure}, against a bare parse`, 1.2, time, bare),
    { measure, target: 'about 2 s', figure: duration(time), isMet: time <= 2000 },
  ];
}

export async function measureScaling(bench: Bench): Promise<BenchLine[]> {
  const small = await prepareFile(bench, 'small.csv', inventSales(COUNTRY, 5000, 5), writeLongCsv);
  const large = await prepareFile(bench, 'big.csv', inventSales(COUNTRY, 50_000, 5), writeLongCsv);
  const portal = await bench.startPortal();
  await portal.timeImport(small);
  const times = await alternate(
    3,
    () => portal.timeImport(large),
    () => portal.timeImport(small),
  );
  return [ratioLine('import of 500,000 rows (CSV), against 50,000', 11, ...times)];
}
