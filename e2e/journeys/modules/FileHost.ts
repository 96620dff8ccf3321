import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, request, type IncomingMessage, type ServerResponse } from 'node:http';
import path from 'node:path';
import { freePort } from '@amc-portal/tooling/system';

const TYPES: Record<string, string> = {
  '.css': 'text/css',
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
};

/** A static web server on an origin of its own, which a test can stop or make hang. */
export class FileHost {
  /** Without a trailing slash. */
  readonly url: string;
  /** A request for a file that this picks is never answered. */
  hangsOn?: (file: string, content: string) => boolean;
  /** When the first request was left hanging. */
  hangingSince?: number;
  private readonly server = createServer((asked, reply) => void this.answer(asked, reply));

  private constructor(
    private readonly port: number,
    private readonly folder: string,
    private readonly central?: string,
  ) {
    this.url = `http://127.0.0.1:${port}`;
  }

  /** With `central`, it is a whole site: that portal answers /api, and pages get index.html. */
  static async serve(folder: string, central?: string): Promise<FileHost> {
    const host = new FileHost(await freePort(), folder, central);
    await host.start();
    return host;
  }

  async start(): Promise<void> {
    await once(this.server.listen(this.port, '127.0.0.1'), 'listening');
  }

  async stop(): Promise<void> {
    const closed = new Promise((resolve) => this.server.close(resolve));
    this.server.closeAllConnections();
    await closed;
  }

  private async answer(asked: IncomingMessage, reply: ServerResponse): Promise<void> {
    const { pathname } = new URL(asked.url ?? '/', this.url);
    if (this.central && pathname.startsWith('/api/')) return this.forward(asked, reply);

    const file = this.central && !path.extname(pathname) ? '/index.html' : pathname;
    const content = await readFile(path.join(this.folder, file)).catch(() => undefined);
    if (content && this.hangsOn?.(file, content.toString())) {
      this.hangingSince ??= Date.now();
      return;
    }
    reply.writeHead(content ? 200 : 404, {
      'content-type': TYPES[path.extname(file)] ?? 'application/octet-stream',
      'access-control-allow-origin': '*',
    });
    reply.end(content);
  }

  private forward(asked: IncomingMessage, reply: ServerResponse): void {
    const { method, headers, url } = asked;
    const onward = request(`${this.central}${url}`, { method, headers }, (answer) =>
      answer.pipe(reply.writeHead(answer.statusCode ?? 502, answer.headers)),
    );
    asked.pipe(onward).on('error', () => reply.destroy());
  }
}
