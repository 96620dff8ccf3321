import { join } from 'node:path';
import type { Paths } from '../app/services';
import { StartupError } from '../settings/StartupError';
import { assembleSite } from './assembleSite';
import { readSiteOptions } from './siteOptions';

export { SITE_USAGE } from './siteOptions';

/** Runs `amc-portal site` on the words that follow it, and gives the text to print. */
export async function runSiteCommand(args: string[], { webRoot }: Paths): Promise<string> {
  const site = readSiteOptions(args);
  const { modules } = await assembleSite(site, webRoot).catch((error: NodeJS.ErrnoException) => {
    throw error.code ? new StartupError(`Cannot write the site: ${error.message}.`) : error;
  });
  const names = modules.map(({ name }) => name).join(', ');
  return [
    `The site for ${site.url.origin}, with ${names}, is in ${join(site.folder, 'public')}.`,
    `Include ${join(site.folder, 'nginx.conf')} in nginx's http block, and reload nginx.`,
  ].join('\n');
}
