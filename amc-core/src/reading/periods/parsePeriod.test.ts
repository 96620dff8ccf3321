import { monthsIn, periodText } from '../../rows/months';
import { detectPeriodFormat, isPeriod, parsePeriod } from './parsePeriod';

function read(text, format?) {
  const period = parsePeriod(text, format);
  return isPeriod(period) ? periodText(period.year ?? 0, monthsIn(period)) : period;
}

test.each(
  Object.entries({
    '2023-01': [
      '2023-01',
      '2023/1',
      'Jan 2023',
      'JANUARY-23',
      'janv.-23',
      'enero de 2023',
      '01/2023',
      '1.2023',
      '202301',
      '012023',
      '2023M01',
      'يناير ٢٠٢٣',
      'كانون الثاني 2023',
      '2023-01-31',
      '20230115',
      '15/01/2023',
      '1/15/2023',
      '01/01/2023',
      '15-Jan-23',
      'Jan 5, 2023',
      '1er janvier 2023',
      '2023-01-31T23:00:00Z',
      '44927',
      '202301.0',
    ],
    '2023-08': ['août 2023', 'AOUT-23', 'ago-23'],
    '2023-07': ['juil. 2023'],
    '2023-Q1': [
      'Q1 2023',
      '2023-Q1',
      '2023Q1',
      'T1-23',
      '1T23',
      '1er trimestre 2023',
      'الربع الأول 2023',
      'Jan-Mar 2023',
    ],
    '2023-01/2023-02': ['Jan to Feb 2023', '2023-01/2023-02', '2023-01 to 2023-02'],
    '2023': ['2023', '2023.0', '2,023'],
    '0-01': ['enero', 'Jan', 'M1'],
    '0-Q4': ['T4', 'cuarto trimestre'],
    day_order: ['01/02/2023', '15/01/23'],
    bare_number: ['3', '12'],
    short_year: ['01/23', '23-Jan', '2023.1'],
  }).flatMap(([period, texts]) => texts.map((text) => [text, period])),
)('%s is %s', (text, period) => {
  expect(read(text)).toBe(period);
});

test.each([
  '2023-13',
  '2022-07/2023-06',
  '2023-09/2023-01',
  '2023-01/2023-13',
  '2022/24',
  'Q5 2023',
  'S1 2023',
  'W54 2023',
  'jui 2023',
  '31/02/2023',
  'Nov-Feb 2023',
  'Dec 2022 - Dec 2023',
  '42023',
  '13',
  '-1',
  'Market',
])('%s is no period', (text) => {
  expect(read(text)).toBeNull();
});

test.each([
  ['2022-2023', { year: 2022, isSpan: true }],
  ['Jan 2022/23', { year: 2022, isSpan: true }],
  ['FY23', { year: 2023, isSpan: false }],
])('%s is of a fiscal year, and of no calendar year yet', (text, fiscal) => {
  expect(parsePeriod(text)).toMatchObject({ year: null, fiscal });
});

test.each([
  ['01/02/2023', 'dmy', '2023-02'],
  ['01/02/2023', 'mdy', '2023-01'],
  ['01/13/2023', 'dmy', null],
  ['3', 'month', '0-03'],
  ['3', 'quarter', '0-Q3'],
  ['2023-2', 'quarter', '2023-Q2'],
])('%s as %s is %s', (text, format, period) => {
  expect(read(text, format)).toBe(period);
});

test.each([
  ['Date', ['01/02/2023', '13/02/2023'], 'dmy'],
  ['Month', ['01/02/2023', '02/13/2023'], 'mdy'],
  ['Date', ['01/02/2023', '13/02/2023', '02/13/2023'], null],
  ['Date', ['01/02/2023'], null],
  ['Mois', ['1'], 'month'],
  ['Trimestre', ['1'], 'quarter'],
  ['Period', ['1', '12'], null],
])('a column "%s" with %j settles %s', (header, texts, format) => {
  expect(detectPeriodFormat(header, texts)).toBe(format);
});

test('every stored period gives its months back', () => {
  for (let first = 1; first <= 12; first += 1) {
    for (let last = first; last <= 12; last += 1) {
      expect(parsePeriod(periodText(2023, monthsIn({ first, last })))).toEqual({
        year: 2023,
        first,
        last,
      });
    }
  }
});
