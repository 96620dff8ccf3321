import { networkOf } from './networkOf';

test.each([
  ['127.0.0.9', '127.0.0.9'],
  ['::ffff:127.0.0.9', '127.0.0.9'],
  ['2001:db8:1:2:a:b:c:d', '2001:db8:1:2::/64'],
  ['not an address', 'unknown'],
])('counts %s as %s', (ip, network) => {
  expect(networkOf(ip)).toBe(network);
});
