import fc from 'fast-check';
import { parseNumber, parseYear } from './parseNumber';

test.each([
  ['1408', 1408, 1408],
  ['1,408', 1408, 1.408],
  ['0.625', 0.625, null],
  ['0,625', null, 0.625],
  ['1408,500', null, 1408.5],
  ['12,34,567', 1234567, null],
  ['10.237,5', null, 10237.5],
  ["1'234’567", 1234567, 1234567],
  ['1\u202f408', 1408, 1408],
  ['.5', 0.5, null],
  ['1E-06', 0.000001, 0.000001],
  ['1.234E+05', 123400, null],
  ['−12', -12, -12],
  ['(12)', -12, -12],
  ['12-', -12, -12],
  ['-0', 0, 0],
  ['१४०८', 1408, 1408],
  ['١٢٫٥', 12.5, 12.5],
])('reads %s as %s with a decimal point and %s with a decimal comma', (text, point, comma) => {
  expect(parseNumber(text)).toEqual({ '.': point, ',': comma });
});

test.each([
  ...['', '-', '.', '25O', '5 mg', '12%', '1,2,3', '1 23', '1.234 567', '0x10', '1e999'],
  ...['Infinity', '2023-01-05', '5.1.2023', '500/125', '--5', 'e5'],
])('finds no number in "%s"', (text) => {
  expect(parseNumber(text)).toEqual({ '.': null, ',': null });
});

test.each([
  ['en-US', '.'],
  ['en-IN', '.'],
  ['de-CH', '.'],
  ['ne-NP', '.'],
  ['ar-EG', '.'],
  ['de-DE', ','],
  ['fr-FR', ','],
  ['sv-SE', ','],
] as const)('reads back any number as %s writes it', (locale, mark) => {
  const format = new Intl.NumberFormat(locale, { maximumFractionDigits: 4 });
  const numbers = fc.tuple(fc.integer({ min: -2e9, max: 2e9 }), fc.constantFrom(1, 10, 1000, 1e4));
  fc.assert(
    fc.property(numbers, ([digits, scale]) => {
      expect(parseNumber(format.format(digits / scale))[mark]).toBe(digits / scale);
    }),
    { seed: 1 },
  );
});

test('reads a year however a number format spells it', () => {
  expect(['2022', '2022.0', '2022,00', '2,022'].map(parseYear)).toEqual([2022, 2022, 2022, 2022]);
  expect(['22', '2022.5', '2022/23', '44927'].map(parseYear)).toEqual([null, null, null, null]);
});
