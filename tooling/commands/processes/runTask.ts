import { hasSucceeded, spawnShell, stopSignal } from './children';

// Tasks are short and make much garbage, which a larger young heap collects more cheaply.
const NODE_OPTIONS = [
  '--max-semi-space-size=64',
  `--require ${JSON.stringify(require.resolve('../../system/optimiseLate.cjs'))}`,
  process.env.NODE_OPTIONS ?? '',
].join(' ');

export interface Task {
  name: string;
  command: string;
  cwd?: string;
  /** An undefined value removes that variable. */
  env?: NodeJS.ProcessEnv;
  /** Shows the output as it comes. Otherwise it is shown on failure only. */
  isLive?: boolean;
}

/** Runs a command, and prints its outcome and its time. */
export async function runTask({ name, command, isLive, env, ...options }: Task): Promise<boolean> {
  if (stopSignal.aborted) return false;
  console.log(`  ...     ${name}`);
  const startedAt = performance.now();
  const output = isLive ? 'inherit' : 'pipe';
  const child = spawnShell(command, {
    ...options,
    env: { NODE_OPTIONS, ...env },
    stdio: ['ignore', output, output],
  });
  const chunks: Buffer[] = [];
  for (const stream of [child.stdout, child.stderr]) {
    stream?.on('data', (chunk: Buffer) => chunks.push(chunk));
  }
  const isOk = await hasSucceeded(child);
  if (stopSignal.aborted) return false;
  if (!isOk) process.stdout.write(Buffer.concat(chunks));
  console.log(`  ${isOk ? 'ok    ' : 'FAILED'}  ${name} (${secondsSince(startedAt)})`);
  return isOk;
}

export function secondsSince(startedAt: number): string {
  return `${((performance.now() - startedAt) / 1000).toFixed(1)} s`;
}
