import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { LIMITS, MIB, type Reply } from '@amc-portal/shared-sdk/contract';
import { sharedPath } from '@amc-portal/tooling/sharedData';
import type { Bench, BenchPortal } from './BenchPortal';
import { assertFigure, duration, timed, type BenchLine } from './figures';
import { inventSales } from './inputs/inventSales';
import { writeLargeTable } from './inputs/largeXlsx';
import { longTable } from './inputs/longTable';

/** The DDD in each, or what its refusal must say. */
const ODD_FILES = {
  'far-cell.xlsx': /answered 422.*XFD1048576/,
  'link-over-columns.xlsx': 1400,
  'link-over-sheet.xlsx': 1400,
  'format-in-last-column.xlsx': 14_000_000,
};
const TARGET = 'at most 10 s and 400 MB';

async function preview(
  portal: BenchPortal,
  file: string,
  expected: number | RegExp,
): Promise<void> {
  const reply = portal.api.upload<Reply<'POST aggregate-data/create/'>>(
    'aggregate-data/create/',
    'aggregated_file',
    file,
    { country: 'NPL', dry_run: true },
  );
  if (typeof expected === 'number') {
    return assertFigure(`The DDD of ${file}`, (await reply).data.totals[0]?.ddd, expected);
  }
  const answer = await reply.then(() => 'accepted', String);
  if (!expected.test(answer)) throw new Error(`${file} should be refused: ${answer}`);
}

/** Each file meets a process of its own, so that the peak is that file's. */
async function oddLine(
  portal: BenchPortal,
  file: string,
  expected: number | RegExp,
): Promise<BenchLine> {
  await portal.server.restart();
  const time = await timed(() => preview(portal, file, expected));
  const megabytes = (await portal.stopForPeakMemory()) / 1e6;
  return {
    measure: `an odd file: ${path.basename(file)}`,
    target: TARGET,
    figure: `${duration(time)}, ${Math.round(megabytes)} MB`,
    isMet: time <= 10_000 && megabytes <= 400,
  };
}

export async function measureOddFiles(bench: Bench): Promise<BenchLine[]> {
  const commas = path.join(bench.folder, '49-MiB-of-commas.csv');
  await writeFile(commas, Buffer.alloc(49 * MIB, ','));
  const portal = await bench.startPortal();
  const lines = [await oddLine(portal, commas, /answered 422.*Line 1 is longer/)];
  for (const [name, expected] of Object.entries(ODD_FILES)) {
    const file = sharedPath(`data/odd/${name}`);
    const figure = 'needs ../shared/data/odd';
    const skipped = { measure: `an odd file: ${name}`, target: TARGET, figure, isMet: null };
    lines.push(existsSync(file) ? await oddLine(portal, file, expected) : skipped);
  }
  return lines;
}

export async function measureTooManyRows(bench: Bench): Promise<BenchLine[]> {
  const file = path.join(bench.folder, 'invented-too-long.xlsx');
  const table = longTable(inventSales('NPL', 50_001, 5));
  await writeLargeTable(file, table.slice(0, LIMITS.fileRows + 2));
  const portal = await bench.startPortal();
  const time = await timed(() => preview(portal, file, /answered 413.*file_too_many_rows/));
  const measure = 'refusal of 500,001 rows (xlsx)';
  return [{ measure, target: 'at most 5 s', figure: duration(time), isMet: time <= 5000 }];
}
