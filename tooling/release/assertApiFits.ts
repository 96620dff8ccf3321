import { API_VERSION, FIRST_API_VERSION } from '@amc-portal/shared-sdk/descriptor';
import semver from 'semver';
import { z } from 'zod';
import type { Descriptor } from './moduleFolder';

const TIMEOUT_MS = 10_000;
const health = z.object({
  status: z.literal('ok'),
  api_version: z.string().default(FIRST_API_VERSION),
});

export interface Api {
  owner: string;
  version: string;
}

export const CHECKOUT_API: Api = { owner: 'this checkout', version: API_VERSION };

export async function askApi(portal: string): Promise<Api> {
  try {
    const reply = await fetch(new URL('/api/v1/health/', portal), {
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    return { owner: portal, version: health.parse(await reply.json()).api_version };
  } catch (cause) {
    throw new Error(`No portal answers at ${portal}. Nothing was changed.`, { cause });
  }
}

export function assertApiFits(descriptor: Descriptor, { owner, version }: Api): void {
  const { name, api = `^${FIRST_API_VERSION}` } = descriptor;
  if (semver.satisfies(version, api)) return;
  throw new Error(
    `${name} ${descriptor.version} needs API version ${api}, but ${owner} has ${version}. ` +
      'Build it from the release that the portal runs, or upgrade the portal first.',
  );
}
