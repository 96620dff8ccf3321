import { expect, spawnServer, test } from '../support';

async function refusal(settings) {
  const server = spawnServer(settings);
  return { code: await server.exited, lines: server.output().trim().split('\n') };
}

test('a port in use gets one line that names it', async ({ portal }, testInfo) => {
  const settings = { PORT: String(portal.port), AMC_DATA_DIR: testInfo.outputPath('data') };
  expect(await refusal(settings)).toEqual({
    code: 1,
    lines: [expect.stringMatching(new RegExp(`${portal.port}.* in use`))],
  });
});

test('a bad setting gets one line that names it', async ({ portal }) => {
  expect(await refusal({ PORT: 'eighty', AMC_DATA_DIR: portal.dataDir })).toEqual({
    code: 1,
    lines: [expect.stringContaining('PORT')],
  });
});

test('SIGTERM stops the server cleanly', async ({ portal }) => {
  await portal.api.get('auth/userprofile-detail/');
  expect(await portal.stop()).toBe(0);
});
