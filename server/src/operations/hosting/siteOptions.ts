import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { StartupError } from '../../platform';
import { isOrigin } from './portalFile';

const DEBIAN_AUTHORITIES = '/etc/ssl/certs/ca-certificates.crt';

export const SITE_USAGE = `Usage: amc-portal site PORTAL_JSON FOLDER --url URL --central URL [options]

Assembles a regional site in FOLDER/public, and writes FOLDER/nginx.conf.

  --url URL           the address that the site's users open
  --central URL       the central portal, which answers /api
  --certificate FILE  the site's certificate chain, for an https --url
  --key FILE          its private key
  --central-ca FILE   the authorities that vouch for an https --central
                      (default: ${DEBIAN_AUTHORITIES})`;

export interface SiteOptions {
  portalJson: string;
  folder: string;
  url: URL;
  central: URL;
  centralCa: string;
  tls?: { certificate: string; key: string };
}

function parse(args: string[]): { positionals: string[]; values: Partial<Record<string, string>> } {
  const text = { type: 'string' } as const;
  const options = { url: text, central: text, certificate: text, key: text, 'central-ca': text };
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    throw new StartupError(`${(error as Error).message}\n\n${SITE_USAGE}`);
  }
}

function siteAddress(option: string, text = ''): URL {
  if (isOrigin(text)) return new URL(text);
  throw new StartupError(`${option} must be a site such as https://amc.example.org, with no path.`);
}

function nginxPath(path: string): string {
  const absolute = resolve(path);
  if (/["$\\\p{Cc}]/u.test(absolute)) {
    throw new StartupError(`nginx cannot use ${absolute}: choose a path with no ", $ or \\.`);
  }
  return absolute;
}

export function readSiteOptions(args: string[]): SiteOptions {
  const { positionals, values } = parse(args);
  const [portalJson, folder, ...extra] = positionals;
  if (!portalJson || !folder || extra.length > 0) throw new StartupError(SITE_USAGE);
  const url = siteAddress('--url', values.url);
  const central = siteAddress('--central', values.central);
  if (url.origin === central.origin) {
    throw new StartupError('--central must differ from --url, or the site would call itself.');
  }
  const { certificate, key } = values;
  if (url.protocol === 'https:' ? !certificate || !key : certificate || key) {
    throw new StartupError('Give --certificate and --key with an https --url, and only then.');
  }
  return {
    portalJson: resolve(portalJson),
    folder: nginxPath(folder),
    url,
    central,
    centralCa: nginxPath(values['central-ca'] ?? DEBIAN_AUTHORITIES),
    ...(certificate &&
      key && { tls: { certificate: nginxPath(certificate), key: nginxPath(key) } }),
  };
}
