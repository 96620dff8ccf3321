import { runTask, type Task } from './processes/runTask';
import { twoAtATime } from './processes/twoAtATime';
import { listWorkspaces } from './workspaces';

// These are checked as one project, because each alone spends most of its time on antd's types.
const BROWSER_PACKAGE = /^(shell|shared-sdk|mf-.*)$/;

export function typecheckTasks(): Task[] {
  const others = listWorkspaces()
    .map(({ folder }) => folder)
    .filter((folder) => !BROWSER_PACKAGE.test(folder));
  return [
    taskOf('browser', 'tsconfig.browser.json'),
    ...others.map((folder) => taskOf(folder, folder)),
    // Cypress's globals clash with Jest's and Playwright's, so it is a project of its own.
    taskOf('cypress', 'e2e/cypress'),
  ];
}

function taskOf(name: string, project: string): Task {
  return {
    name: `types ${name}`,
    command: `tsc -p ${project} --incremental --tsBuildInfoFile .cache/types/${name}.tsbuildinfo`,
  };
}

export async function typecheck(): Promise<boolean> {
  return (await twoAtATime(typecheckTasks(), runTask)).every(Boolean);
}
