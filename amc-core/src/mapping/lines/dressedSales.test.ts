import fc from 'fast-check';
import { findingKey } from '../../findings/finding';
import { FINDING_TEXTS } from '../../findings/texts';
import { dress, DRESSED_PRODUCTS, DRESSES } from '../../testing/dressedSales';
import { READING_OPTIONS } from '../../testing/mappedFiles';
import { guessHeaderPlace, headerPlaces } from '../headers';
import { proposeMapping } from '../proposeMapping';
import { readMapped } from '../readMapped';

const OPTIONS = {
  ...READING_OPTIONS,
  sector: 'PRI',
  level: 'C',
  catalogue: { products: DRESSED_PRODUCTS, skippedLabels: [] },
};
const RUNS = { seed: 14, numRuns: 200, endOnFailure: true };

const sale = fc.record({
  product: fc.nat(3),
  month: fc.integer({ min: 1, max: 3 }),
  branch: fc.nat(2),
  packs: fc.integer({ min: 4, max: 900 }),
});
const sales = fc.uniqueArray(sale, { minLength: 2, maxLength: 14, selector: ({ packs }) => packs });
const language = fc.constantFrom('en', 'fr', 'es', 'ar');

function read(sheets, answers) {
  const { mapping } = proposeMapping(guessHeaderPlace(headerPlaces(sheets)), OPTIONS, sheets);
  const quantity_unit = mapping.quantity_unit ?? 'packages';
  const file = readMapped(sheets, { ...mapping, quantity_unit }, { ...OPTIONS, answers });
  return { ...file, errors: file.findings.filter(({ severity }) => severity === 'error') };
}

function sumBy(entries) {
  const sums = {};
  for (const [key, packs] of entries) sums[key] = (sums[key] ?? 0) + packs;
  return sums;
}

function expectCleanFigure({ rows, account }, clean) {
  expect(rows.filter(({ year }) => year !== 2023)).toEqual([]);
  const got = rows.map((row) => [`${row.label} ${row.months}`, row.packages.C]);
  const sold = clean.map((one) => [
    `${DRESSED_PRODUCTS[one.product].label} ${1 << (one.month - 1)}`,
    one.packs,
  ]);
  expect(sumBy(got)).toEqual(sumBy(sold));
  const counted = account.sheets.flatMap(({ sheet, rows, passed }) =>
    rows.filter((row) => !passed.has(row)).map((row) => `${sheet} ${row}`),
  );
  expect(rows.map(({ sheet, rowNumber }) => `${sheet} ${rowNumber}`)).toEqual(counted);
}

test('dressed-up sales give the clean figure or questions, whose true answers give the clean figure', () => {
  fc.assert(
    fc.property(
      sales,
      fc.subarray(DRESSES, { maxLength: 7 }),
      language,
      (clean, dresses, words) => {
        const { sheets, reply } = dress(clean, dresses, words);
        const answers = {};
        let file = read(sheets, answers);
        for (let round = 0; round < 3 && file.errors.length > 0; round += 1) {
          const questions = file.errors.filter(({ code }) => code === 'answer_needed');
          expect(questions.length > 0 ? [] : file.errors).toEqual([]);
          for (const question of questions) {
            const named = FINDING_TEXTS.en[findingKey(question)].match(/(?<={{)\w+/g) ?? [];
            expect(Object.keys(question.params)).toEqual(expect.arrayContaining(named));
            answers[question.field.replace('answers.', '')] = reply(question);
          }
          file = read(sheets, answers);
        }
        expect(file.errors).toEqual([]);
        expectCleanFigure(file, clean);
      },
    ),
    RUNS,
  );
});

test('clean sales ask nothing', () => {
  fc.assert(
    fc.property(sales, language, (clean, words) => {
      const file = read(dress(clean, [], words).sheets, {});
      expect(file.errors).toEqual([]);
      expectCleanFigure(file, clean);
    }),
    { ...RUNS, numRuns: 100 },
  );
});
