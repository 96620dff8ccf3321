import path from 'node:path';
import { findChromium, repoRoot } from '../../system';
import { runTask } from '../processes/runTask';
import { freshReportFile, readReport } from './reportFile';
import { tallyOfRun, type Tally } from './tally';

interface PlaywrightReport {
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
  const stats = (readReport(file) as PlaywrightReport | undefined)?.stats;
  return tallyOfRun(
    isOk,
    stats && {
      passed: stats.expected,
      failed: stats.unexpected + stats.flaky,
      skipped: stats.skipped,
    },
  );
}
