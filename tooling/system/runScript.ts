import checkNode from '../commands/checkNode.cjs';

/** Runs a script's work. A failure prints its message, without a stack, and sets the exit code. */
export function runScript(work: () => Promise<void> | void): void {
  checkNode();
  Promise.resolve()
    .then(work)
    .catch((error: unknown) => {
      console.error(error instanceof Error ? error.message : error);
      process.exitCode = 1;
    });
}
