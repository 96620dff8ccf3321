import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { chown, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from '@amc-portal/tooling/system';

const START_TIMEOUT_MS = 30_000;
const POLL_MS = 20;
const NOBODY = { uid: 65534, gid: 65534 };
const TEMP_PATHS = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];

const program = [...(process.env.PATH ?? '').split(path.delimiter), '/usr/sbin']
  .map((folder) => path.join(folder, 'nginx'))
  .find((file) => existsSync(file));

/** For `test.skip(!hasNginx, 'nginx is not installed')`. */
export const hasNginx: boolean = program !== undefined;

/** Texts of the configuration, and what stands in for each. They apply in order. */
export type Substitutions = Record<string, string>;

function substitute(config: string, substitutions: Substitutions): string {
  return Object.entries(substitutions).reduce((text, [from, to]) => {
    if (!text.includes(from)) throw new Error(`The nginx configuration has no "${from}"`);
    return text.replaceAll(from, () => to);
  }, config);
}

/** What a distribution's nginx.conf does, with every path inside the prefix. */
const MAIN_CONFIG = `
daemon off;
pid nginx.pid;
error_log error.log;
events { worker_connections 2048; }
http {
  access_log off;
  ${TEMP_PATHS.map((kind) => `${kind}_temp_path ${kind};`).join(' ')}
  include site.conf;
}
`;

/** Real nginx, unprivileged, on a loopback port and in a folder of its own. */
export class Nginx {
  /** Without a trailing slash. */
  readonly url: string;
  private readonly closed: Promise<unknown>;

  private constructor(
    readonly port: number,
    private readonly prefix: string,
    private readonly child: ChildProcess,
  ) {
    this.url = `http://127.0.0.1:${port}`;
    this.closed = once(child, 'close');
  }

  /**
   * Runs a file that belongs in nginx's `http` block. The substitutions must make it listen on
   * 127.0.0.1 at the given port. Files that it names must be readable by every user.
   */
  static async start(
    configFile: string,
    substitutionsFor: (port: number) => Substitutions,
  ): Promise<Nginx> {
    if (!program) throw new Error('nginx is not installed');
    const port = await freePort();
    const site = substitute(await readFile(configFile, 'utf8'), substitutionsFor(port));
    const prefix = await mkdtemp(path.join(tmpdir(), 'amc-nginx-'));
    await writeFile(path.join(prefix, 'site.conf'), site);
    await writeFile(path.join(prefix, 'nginx.conf'), MAIN_CONFIG);
    await writeFile(path.join(prefix, 'error.log'), '');
    const user = process.getuid?.() === 0 ? NOBODY : undefined;
    if (user) {
      for (const name of ['.', 'error.log'])
        await chown(path.join(prefix, name), user.uid, user.gid);
    }
    const options = ['-p', prefix, '-c', 'nginx.conf', '-e', 'error.log'];
    const child = spawn(program, options, { ...user, cwd: prefix, stdio: 'ignore' });
    const nginx = new Nginx(port, prefix, child);
    await nginx.waitUntilListening();
    return nginx;
  }

  /** Its error log so far. */
  output(): string {
    return readFileSync(path.join(this.prefix, 'error.log'), 'utf8');
  }

  /** Ends the master process, which ends its worker, and removes the folder. */
  async stop(): Promise<void> {
    this.child.kill('SIGTERM');
    await this.closed;
    await rm(this.prefix, { recursive: true, force: true });
  }

  // nginx writes its pid file once its ports are open.
  private async waitUntilListening(): Promise<void> {
    const deadline = Date.now() + START_TIMEOUT_MS;
    while (!existsSync(path.join(this.prefix, 'nginx.pid'))) {
      if (this.child.exitCode !== null || Date.now() > deadline) {
        const output = this.output();
        await this.stop();
        throw new Error(`nginx did not start:\n${output}`);
      }
      await sleep(POLL_MS);
    }
  }
}
