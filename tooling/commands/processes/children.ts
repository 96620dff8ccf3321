import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import path from 'node:path';
import { repoRoot } from '../../system';

// Longer than the server waits for its running requests.
const GRACE_MS = 35_000;
const PARENT_POLL_MS = 100;
const hasProcessGroups = process.platform !== 'win32';

const running = new Map<ChildProcess, (signal: NodeJS.Signals) => void>();
const stopping = new AbortController();

/** Aborts once the user has asked the command to stop. */
export const stopSignal: AbortSignal = stopping.signal;

function withDefaults(options: SpawnOptions): SpawnOptions {
  const PATH = [path.join(repoRoot, 'node_modules/.bin'), process.env.PATH].join(path.delimiter);
  return { cwd: repoRoot, ...options, env: { ...process.env, PATH, ...options.env } };
}

function track(child: ChildProcess, send: (signal: NodeJS.Signals) => void): ChildProcess {
  running.set(child, send);
  if (stopSignal.aborted) send('SIGKILL');
  return child.on('close', () => running.delete(child));
}

/** A shell command in a process group of its own, so that stopping it stops its children too. */
export function spawnShell(command: string, options: SpawnOptions): ChildProcess {
  const child = spawn(
    command,
    withDefaults({ ...options, shell: true, detached: hasProcessGroups }),
  );
  return track(child, (signal) => {
    try {
      // Test runners clean up after themselves on SIGINT alone.
      const groupSignal = signal === 'SIGTERM' ? 'SIGINT' : signal;
      if (child.pid) process.kill(hasProcessGroups ? -child.pid : child.pid, groupSignal);
    } catch {
      // The group has ended already.
    }
  });
}

/** A Node program that shares this terminal and this process group. */
export function spawnNode(args: string[], env: NodeJS.ProcessEnv = {}): ChildProcess {
  const child = spawn(process.execPath, args, withDefaults({ env, stdio: 'inherit' }));
  return track(child, (signal) => child.kill(signal));
}

export function hasSucceeded(child: ChildProcess): Promise<boolean> {
  return new Promise((resolve) => child.on('close', (code) => resolve(code === 0)));
}

export function stopChildren(): void {
  if (stopSignal.aborted) return;
  stopping.abort();
  for (const send of running.values()) send('SIGTERM');
  setTimeout(() => {
    for (const send of running.values()) send('SIGKILL');
  }, GRACE_MS).unref();
}

export function stopChildrenOnSignal(): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, stopChildren);

  // npm passes a signal to the shell between us, which may die without passing it on.
  if (!process.env.npm_lifecycle_event) return;
  const parent = process.ppid;
  setInterval(() => {
    if (process.ppid !== parent) stopChildren();
  }, PARENT_POLL_MS).unref();
}
