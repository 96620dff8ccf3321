import type { Reply } from '@amc-portal/shared-sdk/contract';
import { prepareFile, type Bench, type BenchPortal } from './BenchPortal';
import { assertFigure, type BenchLine } from './figures';
import { inventSales } from './inputs/inventSales';
import { writeLargeXlsx } from './inputs/largeXlsx';
import { LONG_TABLE_MAPPING, writeLongCsv } from './inputs/longTable';

const COUNTRY = 'ATA';
const MOST_MEGABYTES = 600;

/** Each step has a process of its own, and finds the data that the steps before it left. */
async function peakOf(
  portal: BenchPortal,
  step: string,
  work: () => Promise<unknown>,
): Promise<BenchLine> {
  await portal.server.restart();
  await work();
  const megabytes = (await portal.stopForPeakMemory()) / 1e6;
  return {
    measure: `peak memory at 500,000 rows: ${step}`,
    target: `at most ${MOST_MEGABYTES} MB`,
    figure: `${Math.round(megabytes)} MB`,
    isMet: megabytes <= MOST_MEGABYTES,
  };
}

export async function measureMemory(bench: Bench): Promise<BenchLine[]> {
  const csv = await prepareFile(bench, 'big.csv', inventSales(COUNTRY, 50_000, 5), writeLongCsv);
  // The same products with other quantities, so that the chart tells which file counts.
  const revised = inventSales(COUNTRY, 50_000, 5, 2);
  const xlsx = await prepareFile(bench, 'big.xlsx', revised, writeLargeXlsx);
  const portal = await bench.startPortal();
  let replacing = 0;

  async function undo(): Promise<void> {
    const { data } = await portal.api.post<Reply<'POST aggregate-data/upload-undo/{id}/'>>(
      `aggregate-data/upload-undo/${replacing}/`,
      {},
    );
    assertFigure('The number of rows that count again', data.restored, csv.sales.rows);
    await portal.checkChart(csv.sales);
  }

  return [
    await peakOf(portal, 'preview (CSV)', () => portal.preview(csv)),
    await peakOf(portal, 'preview through a mapping (CSV)', () =>
      portal.preview({ ...csv, mapping: LONG_TABLE_MAPPING }),
    ),
    await peakOf(portal, 'import (CSV)', () => portal.importToChart(csv)),
    await peakOf(portal, 'preview of a replace (xlsx)', () => portal.preview(xlsx, 'replace')),
    await peakOf(portal, 'import (xlsx) that replaces as many', async () => {
      replacing = await portal.importToChart(xlsx, 'replace');
    }),
    await peakOf(portal, 'undo of that replace', undo),
  ];
}
