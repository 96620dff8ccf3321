import { MODULE_TIMEOUT_MS } from '@amc-portal/shared-sdk';

/** Fetches a file that changes with each release, so never from the cache. */
export async function fetchJson(address: URL): Promise<unknown> {
  const response = await fetch(address.href, {
    cache: 'no-store',
    signal: AbortSignal.timeout(MODULE_TIMEOUT_MS),
  });
  if (!response.ok) throw new Error(`${address.href} answered ${response.status}`);
  return response.json();
}
