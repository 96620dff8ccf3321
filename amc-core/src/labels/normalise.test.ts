import { labelKey } from './normalise';

test.each([
  ['Céfixime 0,2 g  CP.', 'cefixime 0.2g cp'],
  ['Zorbatex® 2×7', 'ZORBATEX 2 x 7'],
  ['Zorbatex 1 200 000 UI', 'Zorbatex 1.200.000 UI'],
  ['أموكسيسيلين ٥٠٠', 'اموكسيسيلين 500'],
])('%s is the same label as %s', (one, other) => {
  expect(labelKey(one)).toBe(labelKey(other));
});

test.each([
  ['Zorbatex 1.5 g', 'Zorbatex 15 g'],
  ['Zorbatex 10 10', 'Zorbatex 1010'],
  ['Zorbatex 1.2.3', 'Zorbatex 1.2.4'],
  ['Zorbatex 12345678901234567890', 'Zorbatex 12345678901234567891'],
  ['एमोक्स २५०', 'एमोक्स ५००'],
  ['एमोक्स', 'एमिक्स'],
])('%s is another label than %s', (one, other) => {
  expect(labelKey(one)).not.toBe(labelKey(other));
});
