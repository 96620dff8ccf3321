import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { StartupError } from '../../platform/settings/StartupError';
import { runSiteCommand } from './siteCommand';

const EXAMPLE = join(__dirname, '../../../../deploy/regional');
const ADDRESSES = ['--url', 'http://north.example.org', '--central', 'https://amc.example.org'];
const auth = { name: 'mf-auth', url: '/modules/mf-auth/' };
let folder: string;

const at = (path: string) => join(folder, path);
const read = (path: string) => readFileSync(at(path), 'utf8');
const run = (...args: string[]) => runSiteCommand(args, { webRoot: at('web'), buildDir: '' });

function write(path: string, content: string) {
  mkdirSync(dirname(at(path)), { recursive: true });
  writeFileSync(at(path), content);
}

function release(name: string, hash: string) {
  rmSync(at(`web/${name}`), { recursive: true, force: true });
  write(`web/${name}/dist/${name === 'shell' ? 'index.html' : 'module.json'}`, hash);
  write(`web/${name}/dist/assets/main.${hash}.js`, '');
}

function assemble(portal: object, options = ADDRESSES) {
  write('portal.json', JSON.stringify({ modules: [auth], ...portal }));
  return run(at('portal.json'), at('site'), ...options);
}

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'amc-site-'));
  for (const name of ['shell', 'mf-auth', 'mf-data-entry', 'mf-analytics', 'mf-support']) {
    release(name, 'aaaa');
  }
});
afterEach(() => rmSync(folder, { recursive: true }));

test("the example's portal.json gives its three modules, and the nginx.conf beside it", async () => {
  await run(
    ...[join(EXAMPLE, 'portal.json'), at('site')],
    ...['--url', 'https://north.example.org', '--central', 'https://amc.example.org'],
    ...['--certificate', '/etc/ssl/north/fullchain.pem', '--key', '/etc/ssl/north/privkey.pem'],
  );

  expect(readdirSync(at('site/public/modules'))).toEqual([
    'mf-analytics',
    'mf-auth',
    'mf-data-entry',
  ]);
  expect(readdirSync(at('site/public/branding'))).toEqual(['north-isles.svg']);
  expect(read('site/nginx.conf').replace(at('site'), '/srv/amc-north')).toBe(
    readFileSync(join(EXAMPLE, 'nginx.conf'), 'utf8'),
  );
});

test('a module on another site is allowed by the policy, and not copied', async () => {
  await assemble({ modules: [auth, { name: 'mf-support', url: 'https://cdn.example.org/s/' }] });

  expect(readdirSync(at('site/public/modules'))).toEqual(['mf-auth']);
  expect(read('site/nginx.conf')).toContain(";script-src 'self' https://cdn.example.org;");
});

test("a second run keeps earlier assets, and another team's module", async () => {
  await assemble({});
  release('mf-auth', 'bbbb');
  write('site/public/modules/mf-extra/module.json', 'theirs');
  await assemble({ modules: [auth, { name: 'mf-extra', url: '/modules/mf-extra/' }] });

  expect(read('site/public/modules/mf-auth/module.json')).toBe('bbbb');
  expect(read('site/public/modules/mf-extra/module.json')).toBe('theirs');
  expect(readdirSync(at('site/public/modules/mf-auth/assets'))).toEqual([
    'main.aaaa.js',
    'main.bbbb.js',
  ]);
});

test('a second run does not undo the release of a module that the package also has', async () => {
  await assemble({});
  write('site/public/modules/mf-auth/releases/0.2.0.json', '');
  write('site/public/modules/mf-auth/module.json', 'released');

  expect(await assemble({})).toContain('mf-auth is released on its own, and was left as it is.');
  expect(read('site/public/modules/mf-auth/module.json')).toBe('released');
});

test.each([
  ['mf-extra has no build', { modules: [auth, { name: 'mf-extra', url: '/modules/extra/' }] }, []],
  ['must be below /modules/', { modules: [{ ...auth, url: '/modules/../../out/' }] }, []],
  ['has the url of another', { modules: [auth, { ...auth, name: 'mf-support' }] }, []],
  ['must be below /branding/', { branding: { logos: [{ src: '/a.svg', alt: '' }] } }, []],
  ['api must be "/api/v1/"', { api: '/other/' }, []],
  ['allowedOrigins belongs', { allowedOrigins: ['https://a.example.org'] }, []],
  ['--central must be a site', {}, ['--central', 'https://amc.example.org/api/']],
  ['--central must differ', {}, ['--central', 'http://north.example.org/']],
  ['Give --certificate and --key', {}, ['--url', 'https://north.example.org']],
  ['nginx cannot use', {}, ['--central-ca', '/etc/$ssl']],
  ["Unknown option '--port'", {}, ['--port', '80']],
  ['Usage: amc-portal site', {}, ['surplus']],
])('says "%s", and writes nothing', async (cause, portal, options) => {
  const attempt = assemble(portal, [...ADDRESSES, ...options]);

  await expect(attempt).rejects.toThrow(cause);
  await expect(attempt).rejects.toBeInstanceOf(StartupError);
  expect(existsSync(at('site'))).toBe(false);
});

test('says why the folder cannot be written', async () => {
  write('site', 'a file');
  await expect(assemble({})).rejects.toThrow('Cannot write the site: ENOTDIR');
});
