import { readTypedNumber } from './readTypedNumber';

test.each([
  ['1.5', 'en', 1.5],
  ['.5', 'en', 0.5],
  ['-29,694,614', 'en', -29_694_614],
  ['1,5', 'en', null],
  ['0,125', 'en', null],
  ['1 408,5', 'fr', 1408.5],
  ['1.5', 'fr', null],
  ['0,5', 'es', 0.5],
  ['١٬٤٠٨٫٥', 'ar', 1408.5],
  ['12 mg', 'en', null],
  ['-', 'en', null],
])('reads %s in %s as %s', (text, language, expected) => {
  expect(readTypedNumber(text, language)).toBe(expected);
});
