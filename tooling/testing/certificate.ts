import { execFileSync } from 'node:child_process';
import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

export interface Certificate {
  certFile: string;
  keyFile: string;
  remove(): void;
}

/** Self-signed, for 127.0.0.1 and for a day. Every user can read it, as a test's nginx must. */
export function createCertificate(): Certificate {
  const folder = mkdtempSync(path.join(tmpdir(), 'amc-certificate-'));
  const [certFile, keyFile] = [path.join(folder, 'cert.pem'), path.join(folder, 'key.pem')];
  const request =
    'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=127.0.0.1 -addext subjectAltName=IP:127.0.0.1';
  execFileSync('openssl', [...request.split(' '), '-out', certFile, '-keyout', keyFile], {
    stdio: 'pipe',
  });
  for (const file of [folder, certFile, keyFile]) chmodSync(file, 0o755);
  return { certFile, keyFile, remove: () => rmSync(folder, { recursive: true, force: true }) };
}
