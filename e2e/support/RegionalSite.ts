import { execFile } from 'node:child_process';
import { chmod, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { repoRoot, serverEntry } from '@amc-portal/tooling/system';
import { Nginx } from './Nginx';

const run = promisify(execFile);

const EXAMPLE = path.join(repoRoot, 'deploy/regional/portal.json');
const CENTRAL_CONFIG = path.join(repoRoot, 'deploy/nginx/portal.conf');
const SELF_SIGNED =
  'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=127.0.0.1';

interface Options {
  portalJson?: string;
  /** Whether the site is told to trust the central portal's certificate. */
  trustsCentral?: boolean;
}

interface Tls {
  certificate: string;
  key: string;
}

async function makeCertificate(folder: string, name: string): Promise<Tls> {
  const certificate = path.join(folder, `${name}.pem`);
  const key = path.join(folder, `${name}.key`);
  await run('openssl', [...SELF_SIGNED.split(' '), '-out', certificate, '-keyout', key]);
  // nginx runs as another user.
  await Promise.all([chmod(folder, 0o755), chmod(key, 0o644)]);
  return { certificate, key };
}

function startCentral(portalPort: number, { certificate, key }: Tls): Promise<Nginx> {
  return Nginx.start(CENTRAL_CONFIG, (port) => ({
    'server 127.0.0.1:3000 ': `server 127.0.0.1:${portalPort} `,
    'listen 80;': 'listen unix:http.sock;',
    'listen 443 ': `listen 127.0.0.1:${port} `,
    '/etc/ssl/amc-portal/fullchain.pem': certificate,
    '/etc/ssl/amc-portal/privkey.pem': key,
  }));
}

/** A site that the command assembled, and the portal's own nginx behind it, both on HTTPS. */
export class RegionalSite {
  readonly url: string;

  private constructor(
    readonly folder: string,
    private readonly nginx: Nginx,
    private readonly central: Nginx,
  ) {
    this.url = `https://127.0.0.1:${nginx.port}`;
  }

  static async start(portalPort: number, options: Options = {}): Promise<RegionalSite> {
    const { portalJson = EXAMPLE, trustsCentral = true } = options;
    const folder = await mkdtemp(path.join(tmpdir(), 'amc-site-'));
    const tls = await makeCertificate(folder, 'site');
    const centralTls = await makeCertificate(folder, 'central');
    const central = await startCentral(portalPort, centralTls);
    try {
      await run(process.execPath, [
        ...[serverEntry, 'site', portalJson, folder],
        ...['--url', 'https://north.example.org', '--central', `https://127.0.0.1:${central.port}`],
        ...['--certificate', tls.certificate, '--key', tls.key],
        ...['--central-ca', (trustsCentral ? centralTls : tls).certificate],
      ]);
      const nginx = await Nginx.start(path.join(folder, 'nginx.conf'), (port) => ({
        'listen 80;': 'listen unix:http.sock;',
        'listen 443 ': `listen 127.0.0.1:${port} `,
      }));
      return new RegionalSite(folder, nginx, central);
    } catch (error) {
      await central.stop();
      await rm(folder, { recursive: true, force: true });
      throw error;
    }
  }

  /** nginx's error log so far. */
  output(): string {
    return this.nginx.output();
  }

  async stop(): Promise<void> {
    await Promise.all([this.nginx.stop(), this.central.stop()]);
    await rm(this.folder, { recursive: true, force: true });
  }
}
