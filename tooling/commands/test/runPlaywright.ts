import path from 'node:path';
import { findChromium, repoRoot } from '../../system';
import { runTask } from '../processes/runTask';
import { reportSkipped, reportSlowest } from './outcomes';
import { freshReportFile, readReport } from './reportFile';
import { tallyOfRun, type Tally } from './tally';

interface Journey {
  file: string;
  title: string;
  tests: { status: string; results: { duration: number }[] }[];
}

interface Suite {
  specs?: Journey[];
  suites?: Suite[];
}

interface PlaywrightReport extends Suite {
  config: { rootDir: string };
  stats: { expected: number; unexpected: number; flaky: number; skipped: number };
}

const NO_CHROMIUM =
  'Chromium was not found. Install it (on Debian: apt-get install chromium) or Chrome, or set CHROMIUM_PATH';

export async function runPlaywright(isBuilt: boolean): Promise<Tally> {
  const whySkipped = !isBuilt ? 'the build failed' : findChromium() ? undefined : NO_CHROMIUM;
  const file = freshReportFile('playwright');
  // A listing reports each test as skipped.
  const isOk = await runTask({
    name: whySkipped ? 'count the browser tests' : 'browser tests',
    command: `playwright test ${whySkipped ? '--list --reporter=json' : '--reporter=list,json'}`,
    cwd: path.join(repoRoot, 'e2e'),
    env: { PLAYWRIGHT_JSON_OUTPUT_FILE: file },
    isLive: !whySkipped,
  });
  if (whySkipped) console.log(`  skipped the browser tests: ${whySkipped}.`);
  const report = readReport(file) as PlaywrightReport | undefined;
  if (!report) return tallyOfRun(isOk, undefined);
  const missed = whySkipped ? 0 : summarise(report);
  const { expected, unexpected, flaky, skipped } = report.stats;
  return tallyOfRun(isOk, {
    passed: expected,
    failed: unexpected + flaky + missed,
    skipped: skipped - missed,
  });
}

function journeysOf({ specs = [], suites = [] }: Suite): Journey[] {
  return [...specs, ...suites.flatMap(journeysOf)];
}

/** Gives how many of the skipped journeys had to run. */
function summarise(report: PlaywrightReport): number {
  const journeys = journeysOf(report);
  reportSlowest(
    'journeys',
    journeys.map(({ file, title, tests }) => ({
      name: `${file}: ${title}`,
      milliseconds: tests[0]?.results[0]?.duration ?? 0,
    })),
  );
  return reportSkipped(
    journeys
      .filter(({ tests }) => tests.some(({ status }) => status === 'skipped'))
      .map(({ file, title }) => ({ file: path.join(report.config.rootDir, file), title })),
  );
}
