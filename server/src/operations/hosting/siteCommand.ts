import { join } from 'node:path';
import { StartupError } from '../../platform';
import type { Paths } from '../../platform';
import { assembleSite } from './assembleSite';
import { readSiteOptions } from './siteOptions';

export { SITE_USAGE } from './siteOptions';

/** Runs `amc-portal site` on the words that follow it, and gives the text to print. */
export async function runSiteCommand(args: string[], { webRoot }: Paths): Promise<string> {
  const site = readSiteOptions(args);
  const { portal, kept } = await assembleSite(site, webRoot).catch(
    (error: NodeJS.ErrnoException) => {
      throw error.code ? new StartupError(`Cannot write the site: ${error.message}.`) : error;
    },
  );
  const names = portal.modules.map(({ name }) => name).join(', ');
  return [
    `The site for ${site.url.origin}, with ${names}, is in ${join(site.folder, 'public')}.`,
    ...kept.map((name) => `${name} is released on its own, and was left as it is.`),
    `Include ${join(site.folder, 'nginx.conf')} in nginx's http block, and reload nginx.`,
  ].join('\n');
}
