import { AttemptKey } from './AttemptKey';

const HEADER = 'an-attempt-key-of-a-test';

test('a reply that an earlier version kept opens, for its caller alone', () => {
  const kept = 'Dp0q7JfAICfzs5inYpzaEUEmauL6kK3fW5cwhmTaafGNQNSVgSqgU0NJSTLvrXtyklzV8xk=';

  expect(new AttemptKey('user 1', HEADER).open(kept)).toEqual({ message: 'Enregistré' });
  expect(() => new AttemptKey('user 2', HEADER).open(kept)).toThrow('unable to authenticate');
});
