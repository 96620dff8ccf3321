import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setUpTestPortal } from '../../testing/testPortal';
import { currentPortal } from './currentPortal';
import { readPortalFile } from './portalFile';

const folder = mkdtempSync(join(tmpdir(), 'amc-portal-json-'));
const file = join(folder, 'portal.json');
const auth = { name: 'mf-auth', url: '/modules/mf-auth/' };
const modules = [auth];
const write = (content) =>
  writeFileSync(file, typeof content === 'string' ? content : JSON.stringify(content));
const withUrl = (url) => ({ modules: [{ ...auth, url }] });
afterAll(() => rmSync(folder, { recursive: true }));

test.each([
  ['{ "modules": [,] }', 'is not JSON'],
  [[], 'the file must be a JSON object'],
  [{}, 'modules is missing'],
  [{ modules: [] }, 'modules must list a module'],
  [{ modules, brand: {} }, 'the file has an unknown field "brand"'],
  [{ modules: [auth, auth] }, 'modules[1] lists mf-auth again'],
  [{ modules: [{ ...auth, name: '../x' }] }, "modules[0].name must be a module's name"],
  [withUrl('modules/mf-auth/'), 'modules[0].url must be a path'],
  [withUrl('//cdn.example.org/'), 'modules[0].url must be a path'],
  [withUrl('https://*.example.org/'), 'modules[0].url must be a path'],
  [withUrl('https://a.example.org;b/'), 'modules[0].url must be a path'],
  [withUrl('https://me:secret@example.org/'), 'modules[0].url must be a path'],
  [{ modules, api: 'https://api.example.org/api/v1/' }, 'api must be a path'],
  [{ modules, allowedOrigins: ['*'] }, 'allowedOrigins[0] must be a site'],
  [{ modules, branding: { logos: [{ src: '/branding/no.svg', alt: '' }] } }, 'no.svg is not at'],
])('refuses %j, and says: %s', (content, cause) => {
  write(content);
  expect(() => readPortalFile(file)).toThrow(cause);
  expect(() => readPortalFile(file)).toThrow(file);
});

test('reads a file with a byte order mark, and fills in the API', () => {
  write(`\uFEFF${JSON.stringify({ modules })}`);
  expect(readPortalFile(file)).toEqual({ api: '/api/v1/', modules });
});

test('keeps the last good file through a broken edit, and logs each cause once', () => {
  const log = { error: jest.fn() };
  write({ modules });
  const portal = currentPortal(file, folder, log);

  write({ modules: [] });
  expect([portal().modules, portal().modules]).toEqual([modules, modules]);
  rmSync(file);
  expect(portal().modules).toEqual(modules);
  expect(log.error.mock.calls.map(([{ cause }]) => cause)).toEqual([
    `${file}: modules must list a module.`,
    `${file} cannot be read (ENOENT).`,
  ]);
  expect(() => currentPortal(file, folder, log)).toThrow('cannot be read');

  write({ modules, branding: { name: 'Mended' } });
  expect(portal().branding).toEqual({ name: 'Mended' });
});

describe('a server with AMC_PORTAL_JSON', () => {
  beforeAll(() => write({ modules }));
  const portal = setUpTestPortal({ AMC_PORTAL_JSON: file });
  const get = (url, headers = {}) => portal.app.inject({ url, headers });

  test('serves the file as it is now, under the policy that follows from it', async () => {
    const content = {
      api: '/api/v1/',
      modules: [auth, { name: 'mf-extra', url: 'https://cdn.example.org:8443/extra/' }],
      branding: { logos: [{ src: 'https://logos.example.org/a.png', alt: 'Invented' }] },
    };
    write(content);
    const reply = await get('/portal.json');

    expect(reply.json()).toEqual(content);
    expect(String(reply.headers['content-security-policy']).split(';')).toEqual(
      expect.arrayContaining([
        "script-src 'self' https://cdn.example.org:8443",
        "connect-src 'self' https://cdn.example.org:8443",
        "style-src 'self' https://cdn.example.org:8443 'unsafe-inline'",
        "img-src 'self' https://cdn.example.org:8443 https://logos.example.org data: blob:",
      ]),
    );
    write({ modules });
    expect((await get('/')).headers['content-security-policy']).not.toContain('example.org');
  });

  test('serves the branding folder, and nothing else beside the file', async () => {
    mkdirSync(join(folder, 'branding/.git'), { recursive: true });
    writeFileSync(join(folder, 'branding/.git/config.txt'), 'private');
    writeFileSync(join(folder, 'branding/logo.svg'), '<svg/>');
    writeFileSync(join(folder, 'settings.env'), 'private');

    expect((await get('/branding/logo.svg')).body).toBe('<svg/>');
    for (const url of ['/settings.env', '/branding/settings.env', '/branding/..%2fsettings.env']) {
      expect((await get(url)).statusCode).toBeGreaterThanOrEqual(400);
    }
    expect((await get('/branding/.git/config.txt')).statusCode).toBe(404);
    expect((await get('/branding/')).body).not.toContain('logo.svg');
  });

  test('grants its modules to the listed origins, and its API to none', async () => {
    const north = 'https://north.example.org';
    const descriptor = '/modules/mf-auth/module.json';
    const granted = async (url, origin) =>
      (await get(url, { origin })).headers['access-control-allow-origin'];
    const policy = async () => (await get(descriptor)).headers['cross-origin-resource-policy'];
    write({ modules });
    expect([await granted(descriptor, north), await policy()]).toEqual([undefined, 'same-origin']);

    write({ modules, allowedOrigins: [`${north}/`] });
    expect([await granted(descriptor, north), await policy()]).toEqual([north, 'cross-origin']);
    expect(await granted(descriptor, 'https://south.example.org')).toBeUndefined();
    expect(await granted('/api/v1/health/', north)).toBeUndefined();
  });
});
