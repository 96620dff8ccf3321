import type { FastifyBaseLogger } from 'fastify';
import { API_PREFIX } from '../../platform';
import { builtModules } from './builtModules';
import { readPortalFile, type PortalFile } from './portalFile';

export type CurrentPortal = () => PortalFile;

/** Reads the small file at each use, which also follows editors and mounts that replace it. */
function followFile(path: string, log: Pick<FastifyBaseLogger, 'error'>): CurrentPortal {
  let lastGood = readPortalFile(path);
  let loggedCause: string | undefined;
  return () => {
    try {
      lastGood = readPortalFile(path);
      loggedCause = undefined;
    } catch (error) {
      const cause = (error as Error).message;
      if (cause !== loggedCause) log.error({ cause }, 'keeping the last good portal.json');
      loggedCause = cause;
    }
    return lastGood;
  };
}

/** The operator's portal.json, or else one that lists every module of this installation. */
export function currentPortal(
  path: string | null,
  webRoot: string,
  log: Pick<FastifyBaseLogger, 'error'>,
): CurrentPortal {
  if (path) return followFile(path, log);
  const portal = { api: API_PREFIX, modules: builtModules(webRoot), branding: { logos: [] } };
  return () => portal;
}
