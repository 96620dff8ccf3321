import { parsePopulation } from './parsePopulation';

test.each([
  '29694614',
  ' 29,694,614 ',
  '29.694.614',
  '29 694 614',
  '29\u202f694\u202f614',
  "29'694'614",
  '2,96,94,614',
])('reads %p', (typed) => expect(parsePopulation(typed)).toBe(29_694_614));

test.each(['', '0', '-5', '29.7', '29,69', '1,000.000', '0.500', '5 million', '3e7'])(
  'refuses %p',
  (typed) => expect(parsePopulation(typed)).toBeNull(),
);
