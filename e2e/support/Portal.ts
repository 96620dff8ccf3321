import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from '@amc-portal/tooling/system';
import { ADMIN_EMAIL, ADMIN_PASSWORD } from './administrator';
import { PortalApi } from './PortalApi';
import { spawnServer, type ServerProcess, type Settings } from './serverProcess';

const START_TIMEOUT_MS = 30_000;
const POLL_MS = 50;

/** The built server, on a port and a data folder of its own. */
export class Portal {
  /** Without a trailing slash. It stays the same across restarts. */
  readonly url: string;
  /** Signed in as the administrator. */
  readonly api: PortalApi;
  private readonly runs: ServerProcess[] = [];

  private constructor(
    readonly port: number,
    readonly dataDir: string,
    private readonly settings: Settings,
    private readonly logFile?: string,
  ) {
    this.url = `http://127.0.0.1:${port}`;
    this.api = new PortalApi(this.url, ADMIN_EMAIL, ADMIN_PASSWORD);
  }

  /** With `copyOf`, on a copy of that stopped portal's data. */
  static async start(settings: Settings = {}, logFile?: string, copyOf?: Portal): Promise<Portal> {
    const dataDir = await mkdtemp(path.join(tmpdir(), 'amc-portal-'));
    if (copyOf) await cp(copyOf.dataDir, dataDir, { recursive: true });
    const portal = new Portal(await freePort(), dataDir, settings, logFile);
    try {
      await portal.restart();
    } catch (error) {
      await portal.dispose();
      throw error;
    }
    return portal;
  }

  /** Everything that the server has printed. */
  output(): string {
    return this.runs.map((run) => run.output()).join('');
  }

  /** The id of the process, or undefined once it has ended. */
  pid(): number | undefined {
    const child = this.runs.at(-1)?.child;
    return child?.exitCode === null && child.signalCode === null ? child.pid : undefined;
  }

  /** Stops the server if it runs, and starts it on the same data. */
  async restart(): Promise<void> {
    await this.stop();
    const settings = {
      HOST: '127.0.0.1',
      PORT: String(this.port),
      AMC_DATA_DIR: this.dataDir,
      AMC_ADMIN_EMAIL: ADMIN_EMAIL,
      AMC_ADMIN_PASSWORD: ADMIN_PASSWORD,
      ...this.settings,
    };
    const run = spawnServer(settings, this.logFile);
    this.runs.push(run);
    const deadline = Date.now() + START_TIMEOUT_MS;
    while (!(await this.isHealthy())) {
      if (!this.pid() || Date.now() > deadline) {
        throw new Error(`The portal did not start:\n${run.output()}`);
      }
      await sleep(POLL_MS);
    }
  }

  /** Sends SIGTERM, and gives the exit code. */
  stop(): Promise<number | null> {
    return this.end('SIGTERM');
  }

  async kill(): Promise<void> {
    await this.end('SIGKILL');
  }

  async dispose(): Promise<void> {
    await this.kill();
    await rm(this.dataDir, { recursive: true, force: true });
  }

  private async end(signal: NodeJS.Signals): Promise<number | null> {
    const run = this.runs.at(-1);
    run?.child.kill(signal);
    return run ? run.exited : null;
  }

  private isHealthy(): Promise<boolean> {
    return fetch(`${this.url}/api/v1/health/`).then(
      (response) => response.ok,
      () => false,
    );
  }
}
