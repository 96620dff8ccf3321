import { READING_OPTIONS, sheetOf } from '../testing/mappedFiles';
import { tidyMapping } from './completeness';
import { guessHeaderPlace, headerPlaces } from './headers';
import { proposeMapping } from './proposeMapping';
import { readMapped } from './readMapped';

const propose = (...rows) =>
  proposeMapping(guessHeaderPlace(headerPlaces([sheetOf(...rows)])), READING_OPTIONS).mapping;

test.each([
  ['Generic name', 'Brand', 'Qty'],
  ['Active ingredient', 'Trade name', 'Qty'],
  ['DCI', 'Spécialité', 'Quantité'],
  ['Principio activo', 'Nombre comercial', 'Cantidad'],
  ['الاسم العلمي', 'الاسم التجاري', 'الكمية'],
])('takes "%s" for the ingredients beside "%s", and for the label alone', (generic, brand, qty) => {
  const both = propose([generic, brand, qty], ['Amoxicillin', 'Zorbatex 500 mg', 3]);
  expect(both.columns).toEqual({ LABEL: brand, INGREDIENTS: generic, QUANTITY: qty });
  const alone = propose([generic, qty], ['Amoxicillin 500 mg', 3]);
  expect(alone.columns).toEqual({ LABEL: generic, QUANTITY: qty });
});

test('adds the ingredients to the label where only they tell the strengths apart', () => {
  const mapping = propose(['Generic name', 'Brand', 'Qty'], ['Amoxicillin 500 mg', 'Zorbatex', 3]);
  expect(mapping).toMatchObject({ columns: { LABEL: 'Brand' }, label_extras: ['Generic name'] });
});

test('reads ingredients that are mapped without a label as the label', () => {
  const { columns } = tidyMapping({ columns: { INGREDIENTS: 'INN' }, constants: {} });
  expect(columns).toEqual({ LABEL: 'INN' });
});

test("keeps every ingredient that an unknown label's lines give", () => {
  const { labels } = readMapped(
    [
      sheetOf(
        ['Item', 'INN', 'Qty'],
        ['Zorbatex', 'amoxicillin', 1],
        ['Zorbatex', 'amoxicillin', 20],
        ['Dovax', 'amoxicillin', 300],
        ['Dovax', 'cefalexin', 4000],
      ),
    ],
    {
      columns: { LABEL: 'Item', INGREDIENTS: 'INN', QUANTITY: 'Qty' },
      constants: { YEAR: 2023 },
      quantity_unit: 'packages',
    },
    {
      ...READING_OPTIONS,
      sector: 'PUB',
      level: 'T',
      catalogue: { products: [], skippedLabels: [] },
    },
  );
  expect(labels.map(({ ingredients }) => ingredients)).toEqual([
    'amoxicillin',
    'amoxicillin ≠ cefalexin',
  ]);
});
