import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { listWorkspaces, type Workspace } from '../workspaces';

const NOT_AN_INPUT =
  /^(\..*|dist|node_modules|coverage|testing|README\.md|jest\.config\..*|.*\.test\.tsx?|.*\.tsbuildinfo)$/;
const ROOT_INPUTS = ['package-lock.json', 'tsconfig.base.json'];

/** The folders whose files go into a package's build. */
function inputFolders(workspace: Workspace): string[] {
  const root = path.dirname(workspace.dir);
  const all = listWorkspaces(root);
  const folders = new Set([workspace.dir]);
  // A Set's loop also visits what is added on the way, which follows indirect dependencies.
  const names = new Set(workspace.dependencies);
  for (const name of names) {
    const bundled = all.find((other) => other.name === name);
    if (!bundled) continue;
    folders.add(bundled.dir);
    for (const next of bundled.dependencies) names.add(next);
  }
  if (workspace.buildScript?.includes('webpack')) folders.add(path.join(root, 'tooling/webpack'));
  return [...folders];
}

/** Changes when the content of any file that goes into the build does. */
export function inputFingerprint(workspace: Workspace): string {
  const root = path.dirname(workspace.dir);
  const files = [
    ...ROOT_INPUTS.map((file) => path.join(root, file)),
    ...inputFolders(workspace).flatMap((folder) => filesBelow(folder, NOT_AN_INPUT)),
  ];
  return hashOfFiles(root, files);
}

/** Changes when dist/ is removed, damaged or written by something else. */
export function outputFingerprint(workspace: Workspace): string {
  return hashOfFiles(workspace.dir, filesBelow(path.join(workspace.dir, 'dist')));
}

function hashOfFiles(base: string, files: string[]): string {
  const hash = createHash('sha256');
  for (const file of files) {
    const content = readFileSync(file);
    hash.update(`${path.relative(base, file)}\0${content.length}\0`).update(content);
  }
  return hash.digest('hex');
}

function filesBelow(folder: string, ignored?: RegExp): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder)
    .filter((name) => !ignored?.test(name))
    .sort()
    .map((name) => path.join(folder, name))
    .flatMap((entry) => (statSync(entry).isDirectory() ? filesBelow(entry, ignored) : entry));
}
