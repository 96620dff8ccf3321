import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Fastify from 'fastify';
import { setUpApi } from '../../platform';
import { setUpScratch } from '../../testing/testBackup';
import { hostWeb } from './hostWeb';

const { folder } = setUpScratch();

test("a page's address gets the shell, with fewer listeners than Node takes for a leak", async () => {
  mkdirSync(join(folder, 'shell/dist'), { recursive: true });
  writeFileSync(join(folder, 'shell/dist/index.html'), '<p>Shell</p>');
  const app = Fastify();
  const counts = [];
  app.addHook('onRequest', (_request, { raw }, done) => {
    raw.on('newListener', (event) => counts.push(raw.listenerCount(event) + 1));
    done();
  });
  await setUpApi(app, '1.0.0');
  await hostWeb(app, folder, { portalJson: null }, () => ({ modules: [] }));
  const reply = await app.inject('/profile');
  await app.close();

  expect([reply.statusCode, reply.body]).toEqual([200, '<p>Shell</p>']);
  expect(Math.max(...counts)).toBeLessThanOrEqual(reply.raw.res.getMaxListeners());
});
