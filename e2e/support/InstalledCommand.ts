import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from '@amc-portal/tooling/system';
import { spawnProgram, type ServerProcess, type Settings } from './serverProcess';

const POLL_MS = 50;

export interface Outcome {
  code: number | null;
  output: string;
}

/** An `amc-portal` command, run in a folder of the operator's. */
export class InstalledCommand {
  private readonly runs: ServerProcess[] = [];

  constructor(
    private readonly program: string,
    readonly folder: string,
  ) {}

  async run(args: string[], settings: Settings = {}): Promise<Outcome> {
    const run = this.spawn(args, settings);
    return { code: await run.exited, output: run.output().trim() };
  }

  /** Starts `serve` or `demo`, and waits until it has said how to sign in. */
  async start(name: string, settings: Settings = {}): Promise<{ url: string; output: string }> {
    const port = await freePort();
    const run = this.spawn([name], { PORT: String(port), ...settings });
    while (!run.output().includes('Sign in')) {
      if (run.child.exitCode !== null || run.child.signalCode !== null) {
        throw new Error(`The portal did not start:\n${run.output()}`);
      }
      await sleep(POLL_MS);
    }
    return { url: `http://127.0.0.1:${port}`, output: run.output() };
  }

  async stopAll(): Promise<void> {
    for (const { child } of this.runs) child.kill('SIGKILL');
    await Promise.all(this.runs.map(({ exited }) => exited));
  }

  private spawn(args: string[], settings: Settings): ServerProcess {
    const run = spawnProgram(this.program, args, this.folder, settings);
    this.runs.push(run);
    return run;
  }
}
