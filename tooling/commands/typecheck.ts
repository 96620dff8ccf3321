import { runTask, type Task } from './processes/runTask';
import { twoAtATime } from './processes/twoAtATime';
import { listWorkspaces } from './workspaces';

// Cypress's globals clash with Jest's and Playwright's, so it is a project of its own.
const EXTRA_PROJECTS = ['e2e/cypress'];

export function typecheckTasks(): Task[] {
  return [...listWorkspaces().map(({ folder }) => folder), ...EXTRA_PROJECTS].map((project) => ({
    name: `types ${project}`,
    command: `tsc -p ${project} --incremental --tsBuildInfoFile .cache/types/${project}.tsbuildinfo`,
  }));
}

export async function typecheck(): Promise<boolean> {
  return (await twoAtATime(typecheckTasks(), runTask)).every(Boolean);
}
