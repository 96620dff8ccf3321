import { TSC } from '../system';
import { runTask, type Task } from './processes/runTask';
import { twoAtATime } from './processes/twoAtATime';
import { listWorkspaces } from './workspaces';

/** Each package by its own tsconfig.json, as its team would check it. */
export function typecheckTasks(): Task[] {
  // Cypress's globals clash with Jest's and Playwright's, so it is a project of its own.
  return [...listWorkspaces().map(({ folder }) => folder), 'e2e/cypress'].map((project) => ({
    name: `types ${project}`,
    // Tasks run side by side already, and each further thread would read antd's types again.
    command: `node ${TSC} -p ${project} --singleThreaded`,
  }));
}

export async function typecheck(): Promise<boolean> {
  return (await twoAtATime(typecheckTasks(), runTask)).every(Boolean);
}
