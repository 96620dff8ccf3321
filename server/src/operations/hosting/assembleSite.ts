import { existsSync } from 'node:fs';
import { cp, mkdir, readdir, readFile, rename, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { API_PREFIX, StartupError } from '../../platform';
import { BRANDING, originOf, readPortalFile, type PortalFile } from './portalFile';
import { siteNginxConfig } from './siteNginxConfig';
import type { SiteOptions } from './siteOptions';

const MODULE_FOLDER = /^\/modules(\/[\w-][\w.-]*)+\/?$/;

interface AssembledSite {
  portal: PortalFile;
  /** The names of the modules that were left as their teams released them. */
  kept: string[];
}

interface Build {
  name: string;
  from: string;
  to: string;
  /** The file that names all the others. */
  manifest: string;
}

/** A visitor gets the old file or the new one, never a part. */
async function replaceFile(path: string, content: string | Buffer): Promise<void> {
  await writeFile(`${path}.new`, content);
  await rename(`${path}.new`, path);
}

/** An asset is named after its content, so one that is there already is right. */
async function addAssets(from: string, to: string): Promise<void> {
  await mkdir(to, { recursive: true });
  for (const name of await readdir(from)) {
    if (existsSync(join(to, name))) continue;
    await replaceFile(join(to, name), await readFile(join(from, name)));
  }
}

/** What a server can do with a portal.json, and a static site cannot. */
function staticFault({ api, allowedOrigins, modules, branding }: PortalFile): string | undefined {
  if (api !== API_PREFIX) return `api must be "${API_PREFIX}"`;
  if (allowedOrigins?.length) return 'allowedOrigins belongs in the portal.json of a server';
  const module = modules.find(({ url }) => !originOf(url) && !MODULE_FOLDER.test(url));
  if (module) return `the url of ${module.name} must be below /modules/, or on another site`;
  const shared = modules.find(({ url }, at) => modules.findIndex((it) => it.url === url) !== at);
  if (shared) return `${shared.name} has the url of another module`;
  const logo = branding?.logos?.find(
    ({ src }) => src[0] === '/' && !src.startsWith(`/${BRANDING}/`),
  );
  return logo && `the logo ${logo.src} must be below /${BRANDING}/, or on another site`;
}

/** A module that its team released into the site is theirs to replace or roll back. */
function isReleased({ from, to, manifest }: Build): boolean {
  if (!existsSync(join(to, manifest))) return false;
  return existsSync(join(to, 'releases')) || !existsSync(join(from, manifest));
}

function findBuilds(
  portal: PortalFile,
  webRoot: string,
  root: string,
): { builds: Build[]; kept: string[] } {
  const buildOf = (name: string, to: string, manifest: string): Build => ({
    name,
    from: join(webRoot, name, 'dist'),
    to,
    manifest,
  });
  const modules = portal.modules
    .filter(({ url }) => !originOf(url))
    .map(({ name, url }) => buildOf(name, join(root, url), 'module.json'));
  const builds = [...modules.filter((it) => !isReleased(it)), buildOf('shell', root, 'index.html')];
  for (const { name, from, to, manifest } of builds) {
    if (existsSync(join(from, manifest))) continue;
    throw new StartupError(`${name} has no build in ${from}, and is not yet published in ${to}.`);
  }
  return { builds, kept: modules.filter(isReleased).map(({ name }) => name) };
}

/** Checks everything before it writes. Earlier assets stay, for the tabs that are still open. */
export async function assembleSite(site: SiteOptions, webRoot: string): Promise<AssembledSite> {
  const portal = readPortalFile(site.portalJson);
  const fault = staticFault(portal);
  if (fault) throw new StartupError(`${site.portalJson}: ${fault}.`);
  const root = join(site.folder, 'public');
  const { builds, kept } = findBuilds(portal, webRoot, root);

  for (const { from, to } of builds) await addAssets(join(from, 'assets'), join(to, 'assets'));
  const branding = join(dirname(site.portalJson), BRANDING);
  if (existsSync(branding)) {
    const filter = (path: string): boolean => !basename(path).startsWith('.');
    await cp(branding, join(root, BRANDING), { recursive: true, dereference: true, filter });
  }
  for (const { from, to, manifest } of builds) {
    await replaceFile(join(to, manifest), await readFile(join(from, manifest)));
  }
  await replaceFile(join(root, 'portal.json'), `${JSON.stringify(portal, null, 2)}\n`);
  await replaceFile(join(site.folder, 'nginx.conf'), siteNginxConfig(portal, site));
  return { portal, kept };
}
