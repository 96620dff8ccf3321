import path from 'node:path';
import type { Certificate } from '@amc-portal/tooling/certificate';
import { freePort, repoRoot } from '@amc-portal/tooling/system';
import { Nginx, type Substitutions } from './Nginx';

const CONFIG_FILE = path.join(repoRoot, 'deploy/nginx/portal.conf');

/** The recommended configuration, in front of one process or two. Plain HTTP without a certificate. */
export async function startCentralNginx(
  [first, second]: [{ port: number }, { port: number }?],
  changes: Substitutions = {},
  certificate?: Certificate,
): Promise<Nginx> {
  const redirectPort = await freePort();
  return Nginx.start(CONFIG_FILE, (port) => ({
    'server 127.0.0.1:3000 ': `server 127.0.0.1:${first.port} `,
    ...(second && { '# server 127.0.0.1:3001 ': `server 127.0.0.1:${second.port} ` }),
    'listen 80;': `listen 127.0.0.1:${redirectPort};`,
    'listen 443 ssl;': `listen 127.0.0.1:${port}${certificate ? ' ssl' : ''};`,
    ...(certificate
      ? {
          '/etc/ssl/amc-portal/fullchain.pem': certificate.certFile,
          '/etc/ssl/amc-portal/privkey.pem': certificate.keyFile,
        }
      : { ssl_certificate: '# ssl_certificate' }),
    ...changes,
  }));
}
