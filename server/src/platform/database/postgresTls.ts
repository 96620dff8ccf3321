import ipaddr from 'ipaddr.js';
import { StartupError } from '../settings/StartupError';

// libpq's `allow` and `prefer` are left out: they fall back to plain text without a word.
const MODES = ['verify-full', 'verify-ca', 'require', 'disable'];

function isLoopback(host: string): boolean {
  if (!ipaddr.isValid(host)) return host.toLowerCase() === 'localhost';
  return ipaddr.process(host).range() === 'loopback';
}

/** The address with its `sslmode` spelt out, and with the driver told to read that as libpq does. */
export function withTlsMode(address: string, environment: NodeJS.ProcessEnv): string {
  const url = new URL(address);
  const given = (name: string): string | undefined =>
    url.searchParams.get(name) || environment[`PG${name.toUpperCase()}`] || undefined;
  const named = url.searchParams.get('host') || decodeURIComponent(url.hostname);
  const host = (named || environment.PGHOST || 'localhost').replace(/^\[|\]$/g, '');
  const authority = given('sslrootcert');
  const isPlain = isLoopback(host) && !authority && !url.searchParams.has('ssl');
  const mode = given('sslmode') ?? (isPlain ? 'disable' : 'verify-full');
  if (!MODES.includes(mode)) {
    throw new StartupError(
      `The sslmode of DATABASE_URL, or PGSSLMODE, must be one of ${MODES.join(', ')}. See docs/settings.md.`,
    );
  }
  if (authority === 'system' && mode !== 'verify-full') {
    throw new StartupError('With sslrootcert=system, DATABASE_URL needs sslmode=verify-full.');
  }
  const settled = new URLSearchParams({
    uselibpqcompat: 'true',
    sslmode: host.startsWith('/') ? 'disable' : mode,
    sslrootcert: authority === 'system' ? '' : (authority ?? ''),
  });
  for (const [name, value] of settled) url.searchParams.set(name, value);
  return url.href;
}
