import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { askApi } from './assertApiFits';
import { filesIn } from './moduleFolder';
import { release } from './release';
import { rollback } from './rollback';

let root, moduleDir, dist, site;

beforeEach(() => {
  root = fs.realpathSync(fs.mkdtempSync(path.join(tmpdir(), 'amc-release-')));
  moduleDir = path.join(root, 'mf-news');
  dist = path.join(moduleDir, 'dist');
  site = path.join(root, 'web site/news');
});
afterEach(() => {
  jest.restoreAllMocks();
  fs.rmSync(root, { recursive: true });
});

function write(folder, file, content) {
  fs.mkdirSync(path.dirname(path.join(folder, file)), { recursive: true });
  fs.writeFileSync(path.join(folder, file), content);
}

function asset(name, content) {
  const hash = createHash('sha256').update(content).digest('hex').slice(0, 10);
  const file = `assets/${name}.${hash}.js`;
  write(dist, file, content);
  return file;
}

/** Writes a build in webpack's shape: a descriptor names the entry, which names the chunks. */
function build(version, page = `page of ${version}`) {
  fs.rmSync(dist, { recursive: true, force: true });
  const entry = asset('entry', [asset('page', page), asset('texts', 'texts')].join());
  write(dist, 'module.json', JSON.stringify({ name: 'mf-news', shell: '*', version, entry }));
  write(moduleDir, 'package.json', JSON.stringify({ version }));
}

function publish(...versions) {
  for (const version of versions) {
    build(version);
    release(moduleDir, site);
  }
}

const read = (file) => fs.readFileSync(path.join(site, file), 'utf8');
const liveEntry = () => JSON.parse(read('module.json')).entry;
/** What a browser gets, from this entry on. */
const served = (entry = liveEntry()) => read(entry).split(',').map(read).join(', ');
const everything = () => filesIn(site).map((file) => [file, read(file)]);

function expectRefusal(command, message) {
  const before = everything();
  expect(() => command(moduleDir, site)).toThrow(message);
  expect(everything()).toEqual(before);
}

describe('release', () => {
  test('refuses a build for another API than the checkout or the named portal has', async () => {
    const buildFor = (api) => {
      build('1.1.0');
      const descriptor = JSON.parse(fs.readFileSync(path.join(dist, 'module.json'), 'utf8'));
      write(dist, 'module.json', JSON.stringify({ ...descriptor, api }));
    };
    publish('1.0.0');
    buildFor('^99.0.0');
    expectRefusal(release, 'needs API version ^99.0.0, but this checkout has');

    const older = createServer((_request, reply) => reply.end('{"status":"ok","version":"0.1.0"}'));
    await new Promise((resolve) => older.listen(0, '127.0.0.1', resolve));
    const url = `http://127.0.0.1:${older.address().port}`;
    const api = await askApi(url).finally(() => older.close());
    buildFor('^1.1.0');
    expectRefusal((...given) => release(...given, api), `${url} has 1.0.0`);

    release(moduleDir, site);
    expectRefusal(
      (...given) => rollback(...given, { owner: url, version: '2.0.0' }),
      'needs API version ^1.0.0',
    );
  });

  test('serves the new version, and keeps the files of the earlier one', () => {
    publish('1.0.0');
    const openTab = liveEntry();
    publish('1.1.0');

    expect(served()).toBe('page of 1.1.0, texts');
    expect(served(openTab)).toBe('page of 1.0.0, texts');
    expect(JSON.parse(read('module.json'))).toMatchObject({ version: '1.1.0', shell: '*' });
  });

  // Its four writes: the entry, the changed chunk, the record and module.json.
  test.each([1, 2, 3, 4])('cut off in write %i, changes nothing and can be run again', (fatal) => {
    publish('1.0.0');
    build('1.1.0');
    const { writeFileSync } = fs;
    let count = 0;
    jest.spyOn(fs, 'writeFileSync').mockImplementation((file, content) => {
      count += 1;
      writeFileSync(file, count === fatal ? content.slice(0, 5) : content);
      if (count === fatal) throw new Error('No space left');
    });

    expect(() => release(moduleDir, site)).toThrow('No space left');
    expect(served()).toBe('page of 1.0.0, texts');
    release(moduleDir, site);
    expect(served()).toBe('page of 1.1.0, texts');
    rollback(moduleDir, site);
    expect(served()).toBe('page of 1.0.0, texts');
  });

  test('of the live build mends its files, and adds no step to roll back', () => {
    publish('1.0.0', '1.1.0');
    write(site, liveEntry(), 'cut');

    expect(release(moduleDir, site)).toMatch('already serves mf-news 1.1.0');
    expect(served()).toBe('page of 1.1.0, texts');
    expect(rollback(moduleDir, site)).toMatch('back to 1.0.0');
  });

  test.each(['1.0.0', '1.1.0', '1.2.0'])('refuses %s a second time, with other content', (used) => {
    publish('1.0.0', '1.1.0', '1.2.0');
    rollback(moduleDir, site);
    build(used, 'another page');
    expectRefusal(release, `has had mf-news ${used} with other content`);
  });

  test.each([
    ['no build', 'mf-news is not built', () => fs.rmSync(dist, { recursive: true })],
    [
      'the build of another version',
      'holds version 1.1.0, not 1.2.0',
      () => write(moduleDir, 'package.json', '{"version":"1.2.0"}'),
    ],
    [
      'a build without its entry',
      'lacks assets/entry.',
      () => fs.rmSync(path.join(dist, 'assets'), { recursive: true }),
    ],
    [
      'a file that is not named after its content',
      'en.json has no content hash',
      () => write(dist, 'assets/en.json', '{}'),
    ],
  ])('refuses %s', (_, message, damage) => {
    publish('1.0.0');
    build('1.1.0');
    damage();
    expectRefusal(release, message);
  });

  test('refuses the folder that the next build empties', () => {
    build('1.0.0');
    for (const folder of [dist, path.join(dist, 'site')]) {
      expect(() => release(moduleDir, folder)).toThrow('Each build empties');
    }
  });
});

describe('rollback', () => {
  test('goes one release further back each time, until there is none', () => {
    publish('1.0.0', '1.1.0', '1.2.0');
    const openTab = liveEntry();
    fs.rmSync(dist, { recursive: true });

    rollback(moduleDir, site);
    expect(served()).toBe('page of 1.1.0, texts');
    rollback(moduleDir, site);
    expect(served()).toBe('page of 1.0.0, texts');
    expectRefusal(rollback, 'no release before mf-news 1.0.0');
    expect(served(openTab)).toBe('page of 1.2.0, texts');
  });

  test('never returns to a release that was rolled back', () => {
    publish('1.0.0', '1.1.0');
    rollback(moduleDir, site);
    publish('1.2.0');
    expect(rollback(moduleDir, site)).toMatch('mf-news 1.2.0 back to 1.0.0');
  });

  test('returns to a build that was copied there by hand', () => {
    build('1.0.0');
    fs.cpSync(dist, site, { recursive: true });
    publish('1.1.0');
    rollback(moduleDir, site);
    expect(served()).toBe('page of 1.0.0, texts');
  });

  test.each([
    ['a file', () => read(liveEntry()).split(',')[0]],
    ['its record', () => 'releases/1.0.0.json'],
  ])('refuses a release that has lost %s', (_, fileOf) => {
    publish('1.0.0');
    const lost = path.join(site, fileOf());
    publish('1.1.0');
    fs.rmSync(lost);
    expectRefusal(rollback, `needs ${lost}, which is gone. mf-news 1.1.0 stays live`);
  });

  test('refuses a folder without a release', () => {
    expect(() => rollback(moduleDir, site)).toThrow('holds no release of mf-news');
  });
});

test.each([
  ['another module', '{"name":"mf-map","version":"2.0.0","entry":"e.js"}', 'holds mf-map'],
  ['a damaged module.json', '{"name":', 'module.json is damaged'],
  ["a module's source", '{"name":"mf-news","pages":[]}', "not written by a module's build"],
])('both refuse a folder that holds %s', (_, content, message) => {
  build('1.0.0');
  write(site, 'module.json', content);
  expectRefusal(release, message);
  expectRefusal(rollback, message);
});

test('the command takes a relative folder from where the user stands, and needs one', () => {
  const run = (...args) =>
    spawnSync(
      process.execPath,
      [require.resolve('tsx/cli'), path.join(__dirname, 'main.ts'), ...args],
      { cwd: moduleDir, env: { ...process.env, INIT_CWD: root }, encoding: 'utf8' },
    );
  build('1.0.0');

  expect(run('release', 'web site/news').stdout).toBe(`Released mf-news 1.0.0 to ${site}.\n`);
  expect(run('rollback')).toMatchObject({
    status: 1,
    stderr: 'Usage: npm run rollback -w mf-news -- FOLDER [PORTAL_URL]\n',
  });
});
