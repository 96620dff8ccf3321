import { spawn, type ChildProcess } from 'node:child_process';
import { closeSync, existsSync, openSync } from 'node:fs';
import { repoRoot, serverEntry } from '@amc-portal/tooling/system';

export type Settings = Record<string, string>;

export interface ServerProcess {
  child: ChildProcess;
  /** What it has printed so far, on both streams. */
  output: () => string;
  /** The exit code, or null where a signal ended it. */
  exited: Promise<number | null>;
}

// A developer's own settings must not point a test at a real database or mail server.
const PORTAL_SETTING = /^(AMC_.*|PORT|HOST|DATABASE_URL|SMTP_URL)$/;

/** Runs the built server with these settings and no others. Its log may go to a file. */
export function spawnServer(settings: Settings, logFile?: string): ServerProcess {
  if (!existsSync(serverEntry)) throw new Error('The portal is not built. Run `npm run build`.');
  return spawnProgram(process.execPath, [serverEntry], repoRoot, settings, logFile);
}

export function spawnProgram(
  program: string,
  args: string[],
  cwd: string,
  settings: Settings,
  logFile?: string,
): ServerProcess {
  const inherited = Object.entries(process.env).filter(([name]) => !PORTAL_SETTING.test(name));
  const env = { ...Object.fromEntries(inherited), ...settings };
  const log = logFile ? openSync(logFile, 'a') : 'pipe';
  const child = spawn(program, args, { cwd, env, stdio: ['pipe', log, 'pipe'] });
  if (log !== 'pipe') closeSync(log);
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream?.setEncoding('utf8').on('data', (text: string) => (output += text));
  }
  const exited = new Promise<number | null>((resolve) => child.on('close', resolve));
  return { child, output: () => output, exited };
}
