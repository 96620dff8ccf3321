import path from 'node:path';
import { repoRoot, serverEntry } from '@amc-portal/tooling/system';
import { spawnProgram, type Settings } from '../support/serverProcess';
import { peakMemoryIn, prepareFile, REPORT_PEAK, type Bench } from './BenchPortal';
import type { BenchLine } from './figures';
import { inventSales } from './inputs/inventSales';
import { writeLongCsv } from './inputs/longTable';

const MOST_MEGABYTES = 600;

async function peakOf(command: string, file: string, storage: Settings): Promise<BenchLine> {
  const settings = { ...storage, ...REPORT_PEAK };
  const run = spawnProgram(process.execPath, [serverEntry, command, file], repoRoot, settings);
  if ((await run.exited) !== 0) throw new Error(`The ${command} failed: ${run.output()}`);
  const megabytes = peakMemoryIn(run.output()) / 1e6;
  return {
    measure: `peak memory at 500,000 rows: ${command}`,
    target: `at most ${MOST_MEGABYTES} MB`,
    figure: `${Math.round(megabytes)} MB`,
    isMet: megabytes <= MOST_MEGABYTES,
  };
}

export async function measureBackup(bench: Bench): Promise<BenchLine[]> {
  const csv = await prepareFile(bench, 'big.csv', inventSales('ATA', 50_000, 5), writeLongCsv);
  const [source, target] = [await bench.createStorage(), await bench.createStorage()];
  const portal = await bench.startPortal(source);
  await portal.importToChart(csv);
  await portal.server.stop();

  const file = path.join(bench.folder, 'portal.backup');
  const lines = [await peakOf('backup', file, source), await peakOf('restore', file, target)];
  const restored = await bench.startPortal(target);
  await restored.checkChart(csv.sales);
  await restored.server.stop();
  return lines;
}
