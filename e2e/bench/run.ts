import { availableParallelism, cpus, totalmem, type } from 'node:os';
import { parseArgs } from 'node:util';
import type { Bench } from './BenchPortal';
import { measureDownloads } from './downloads';
import type { BenchLine } from './figures';
import { measureBackup } from './measureBackup';
import { measureBrowsing } from './measureBrowsing';
import { measureCharts, measureChartsDuringImport } from './measureCharts';
import { measureManyFiles, measureTwoPreviews } from './measureJobs';
import { measureOddFiles, measureTooManyRows } from './measureOddFiles';
import { measureMemory } from './measureMemory';
import { measureImport, measurePreview, measureScaling } from './measureUploads';
import { measureYears } from './measureYears';
import { openBench } from './openBench';

const MEASURES: Record<string, (bench: Bench) => Promise<BenchLine[]>> = {
  import: measureImport,
  preview: measurePreview,
  scaling: measureScaling,
  memory: measureMemory,
  'odd-files': measureOddFiles,
  'too-many-rows': measureTooManyRows,
  years: measureYears,
  'two-previews': measureTwoPreviews,
  'many-files': measureManyFiles,
  backup: measureBackup,
  charts: measureCharts,
  'charts-during-import': measureChartsDuringImport,
  browsing: measureBrowsing,
  downloads: measureDownloads,
};

const COLUMN_WIDTHS = [72, 32, 40, 7];
const USAGE = `Usage: npm run bench -- [--postgres] [${Object.keys(MEASURES).join('] [')}]`;

function readArguments(): { names: string[]; postgresUrl: string | undefined } {
  const { values, positionals } = parseArgs({
    options: { postgres: { type: 'boolean' } },
    allowPositionals: true,
  });
  const unknown = positionals.find((name) => !Object.hasOwn(MEASURES, name));
  if (unknown) throw new Error(`There is no measure "${unknown}".`);
  const postgresUrl = values.postgres ? process.env.TEST_DATABASE_URL : undefined;
  if (values.postgres && !postgresUrl) throw new Error('--postgres needs TEST_DATABASE_URL.');
  return { names: positionals.length > 0 ? positionals : Object.keys(MEASURES), postgresUrl };
}

function describeMachine(database: string): string {
  const processor = `${availableParallelism()} cores of ${cpus()[0]?.model ?? 'an unknown processor'}`;
  const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
  return `${processor}, ${memory}, ${type()}, Node ${process.versions.node}, ${database}`;
}

/** A measure that fails, as on a wrong total, is a miss, and the others still run. */
function failedLine(name: string, error: unknown): BenchLine {
  return { measure: name, target: 'right answers', figure: String(error), isMet: false };
}

function verdictOf({ isMet }: BenchLine): string {
  if (isMet === null) return 'skipped';
  return isMet ? 'met' : 'MISS';
}

/** In Markdown, as the table stands in docs/speed.md. */
function printRow(cells: string[]): void {
  console.log(`| ${cells.map((cell, at) => cell.padEnd(COLUMN_WIDTHS[at] ?? 0)).join(' | ')} |`);
}

async function run({ names, postgresUrl }: ReturnType<typeof readArguments>): Promise<void> {
  console.log(`${describeMachine(postgresUrl ? 'PostgreSQL' : 'SQLite')}\n`);
  printRow(['Measure', 'Target', 'Figure', 'Result']);
  printRow(COLUMN_WIDTHS.map((width) => '-'.repeat(width)));
  const bench = await openBench(postgresUrl);
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, () => void bench.close().finally(() => process.exit(1)));
  }
  try {
    for (const [name, measureIn] of Object.entries(MEASURES)) {
      if (!names.includes(name)) continue;
      const lines = await measureIn(bench).catch((error: unknown) => [failedLine(name, error)]);
      for (const line of lines) printRow([line.measure, line.target, line.figure, verdictOf(line)]);
      if (lines.some(({ isMet }) => isMet === false)) process.exitCode = 1;
    }
  } finally {
    await bench.close();
  }
}

try {
  void run(readArguments());
} catch (error) {
  console.error(`${(error as Error).message}\n${USAGE}`);
  process.exitCode = 2;
}
