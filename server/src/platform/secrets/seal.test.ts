import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setUpScratch } from '../../testing/testBackup';
import { loadSecret } from './keys';
import { seal, unseal } from './seal';

const dataDir = join(setUpScratch().folder, 'data');

test('the secret is made once, for its owner alone', () => {
  loadSecret({ dataDir, secrets: [] });
  const sealed = seal('رمز 123456', 'one');
  loadSecret({ dataDir, secrets: [] });

  expect(unseal(sealed, 'one')).toBe('رمز 123456');
  expect(readdirSync(dataDir)).toEqual(['secret']);
  expect(statSync(join(dataDir, 'secret')).mode & 0o777).toBe(0o600);
});

test('a sealed text differs each time, and opens only unchanged, in its place, with its secret', () => {
  loadSecret({ dataDir, secrets: ['a'.repeat(32)] });
  const sealed = seal('123456', 'one');
  const changed = sealed.replace(/.$/, (last) => (last === 'A' ? 'B' : 'A'));

  expect(seal('123456', 'one')).not.toBe(sealed);
  expect([unseal(sealed, 'two'), unseal(changed, 'one'), unseal('', 'one')]).toEqual([
    null,
    null,
    null,
  ]);
  loadSecret({ dataDir, secrets: ['b'.repeat(32)] });
  expect(unseal(sealed, 'one')).toBeNull();
});

test('a text that an earlier version sealed opens, and new ones have its form', () => {
  loadSecret({ dataDir, secrets: ['the secret of every portal in a test'] });
  const stored = 'aes-256-gcm.c0eac5d186f32057.UFv2MqTXk-yw9Cpp.LpgU4ga_FeoXDdpTK4xkTA.2YpdCeMBBQ';
  const lengths = (sealed) => sealed.split('.').map(({ length }) => length);

  expect(unseal(stored, 'mail')).toBe('Élodie');
  expect(lengths(seal('Élodie', 'mail'))).toEqual(lengths(stored));
});
