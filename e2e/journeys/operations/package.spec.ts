import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { repoRoot } from '@amc-portal/tooling/system';
import { expect, test } from '@playwright/test';
import { InstalledCommand } from '../../support/InstalledCommand';
import { doOperatorJob } from '../../support/operatorJob';

let folder, command;

test.afterEach(async () => {
  await command?.stopAll();
  rmSync(folder, { recursive: true, force: true });
});

// `npm run test:install` does real installs. Here links stand in for the declared dependencies.
test('the packed tarball does the whole job outside the checkout', async () => {
  folder = mkdtempSync(path.join(tmpdir(), 'amc-package-'));
  const pack = ['pack', '--json', '--ignore-scripts', '--pack-destination', folder];
  const [{ filename, files }] = JSON.parse(execFileSync('npm', pack, { cwd: repoRoot }).toString());
  const ownFiles = files
    .map((file) => file.path)
    .filter((file) => !file.startsWith('node_modules'));
  expect(ownFiles).toEqual(
    expect.arrayContaining([
      'LICENSE',
      'NOTICE.md',
      'docs/settings.md',
      'docs/images/tutorial-report.png',
    ]),
  );
  expect(ownFiles.filter((file) => /^data\/|\.(map|tsx?|sqlite)$/.test(file))).toEqual([]);

  execFileSync('tar', ['-xzf', filename], { cwd: folder });
  const installed = path.join(folder, 'package');
  const { bin, dependencies } = JSON.parse(readFileSync(`${installed}/package.json`, 'utf8'));
  for (const name of Object.keys(dependencies)) {
    const link = path.join(installed, 'node_modules', name);
    mkdirSync(path.dirname(link), { recursive: true });
    if (!existsSync(link)) symlinkSync(path.join(repoRoot, 'node_modules', name), link);
  }

  command = new InstalledCommand(path.join(installed, bin['amc-portal']), folder);
  await doOperatorJob(command);
});
