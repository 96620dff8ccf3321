import Fastify from 'fastify';
import { dropForwardedPorts } from './dropForwardedPorts';

const app = Fastify({ trustProxy: ['127.0.0.1', '10.0.0.0/8', 'fd00::/8'] });
dropForwardedPorts(app);
app.get('/', ({ ip }) => ip);
afterAll(() => app.close());

test.each([
  ['192.0.2.1:50123', '192.0.2.1'],
  ['[2001:db8::1]:50123', '2001:db8::1'],
  ['[2001:db8::1]', '2001:db8::1'],
  ['2001:db8::1:443', '2001:db8::1:443'],
  ['192.0.2.1:50123, 10.0.0.7:443,[fd00::7]:443', '192.0.2.1'],
  ['198.51.100.9, 192.0.2.1:50123, 10.0.0.7:443', '192.0.2.1'],
])('takes %s for the user at %s', async (forwarded, ip) => {
  expect((await app.inject({ url: '/', headers: { 'x-forwarded-for': forwarded } })).body).toBe(ip);
});
