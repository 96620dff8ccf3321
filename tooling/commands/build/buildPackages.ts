import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { repoRoot } from '../../system';
import { runTask } from '../processes/runTask';
import { twoAtATime } from '../processes/twoAtATime';
import { listWorkspaces, type Workspace } from '../workspaces';
import { inputFingerprint, outputFingerprint } from './fingerprints';

const STAMP_DIR = path.join(repoRoot, '.cache/builds');

export function serverWorkspace(): Workspace {
  const server = listWorkspaces().find(({ folder }) => folder === 'server');
  if (!server) throw new Error('The folder server/ is missing.');
  return server;
}

/** Builds one package, unless dist/ holds the result of these very inputs. */
export async function buildIfChanged(workspace: Workspace): Promise<boolean> {
  if (isBuilt(workspace)) return true;
  // Taken first, so that an edit made during the build calls for another.
  const input = inputFingerprint(workspace);
  const isOk = await runTask({
    name: `build ${workspace.folder}`,
    command: 'npm run --silent build',
    cwd: workspace.dir,
  });
  if (isOk) {
    mkdirSync(STAMP_DIR, { recursive: true });
    writeFileSync(stampFile(workspace), input + outputFingerprint(workspace));
  }
  return isOk;
}

export function changedPackages(): Workspace[] {
  return listWorkspaces().filter((each) => each.buildScript && !isBuilt(each));
}

/** Runs the packages' own `build` scripts, as lerna would, without the time that lerna takes to load. */
export async function buildAll(): Promise<boolean> {
  const changed = changedPackages();
  console.log(
    changed.length > 0
      ? `Building ${changed.map(({ folder }) => folder).join(', ')}`
      : 'Everything is built.',
  );
  return (await twoAtATime(changed, buildIfChanged)).every(Boolean);
}

function isBuilt(workspace: Workspace): boolean {
  const file = stampFile(workspace);
  if (!existsSync(file)) return false;
  return readFileSync(file, 'utf8') === inputFingerprint(workspace) + outputFingerprint(workspace);
}

function stampFile(workspace: Workspace): string {
  return path.join(STAMP_DIR, workspace.folder);
}
