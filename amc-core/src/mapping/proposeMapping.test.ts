import { READING_OPTIONS, sheetOf } from '../testing/mappedFiles';
import { guessHeaderPlace, headerPlaces, signatureAt } from './headers';
import { proposeMapping } from './proposeMapping';

const AMOX = 'Amoxicillin 500 mg caps x 21';
const placeOf = (...rows) => guessHeaderPlace(headerPlaces([sheetOf(...rows)]));
const propose = (...rows) => proposeMapping(placeOf(...rows), READING_OPTIONS);

test.each([
  [
    'Customer name',
    'Item description',
    'Invoice date',
    'Expiry date',
    'Unit price',
    'Stock qty',
    'QtySold',
  ],
  [
    'Nom du client',
    'Libellé',
    'Mois',
    'Date de péremption',
    'Montant HT',
    'Quantité en stock',
    'Qté',
  ],
  ['Nombre cliente', 'Nombre', 'Fecha', 'Fecha de caducidad', 'Importe', 'Existencias', 'Cantidad'],
  ['اسم العميل', 'اسم الصنف', 'الشهر', 'تاريخ الانتهاء', 'السعر', 'كمية المخزون', 'الكمية المباعة'],
])('finds the label, period and quantity beside "%s", under a title', (...headers) => {
  const line = ['Invented', AMOX, '2023-01-05', '2025-06-30', 12, 900, 30];
  const { mapping, reasons } = propose(
    ['Product sales by month'],
    ['Period:', '2023'],
    headers,
    line,
    line,
  );

  expect(mapping).toMatchObject({ header_row: 3, quantity_unit: null });
  expect(mapping.columns).toEqual({ LABEL: headers[1], PERIOD: headers[2], QUANTITY: headers[6] });
  expect(reasons).toContainEqual(
    expect.objectContaining({ field: 'quantity_unit', code: 'unit_unclear' }),
  );
});

test.each([
  'Price',
  'Sales',
  'Amount',
  'Total',
  'Value of packs sold',
  'Qty on hand',
  'Packs (USD)',
  'Valeur',
  'Ventas',
  'Saldo',
  'القيمة',
  'Qty returned',
  'Units per pack',
  'Invoice no',
  'Value Jan 2023',
])('never takes "%s" for the quantity', (header) => {
  const { mapping } = propose(['Product', header], [AMOX, 120], [AMOX, 45]);
  expect([mapping.columns.QUANTITY, mapping.period_columns]).toEqual([undefined, undefined]);
});

test.each([
  ['Packs sold', 'packages'],
  ['Nombre de boîtes', 'packages'],
  ['عدد العبوات', 'packages'],
  ['Comprimidos', 'units'],
  ['Units', null],
  ['Quantity', null],
])('"%s" counts %s', (header, unit) => {
  const { mapping } = propose(['Product', header], [AMOX, 120]);
  expect(mapping).toMatchObject({ columns: { QUANTITY: header }, quantity_unit: unit });
});

test('goes by values where the headers say nothing, and is unsure', () => {
  const { mapping, reasons } = propose(
    ['A', 'B', 'C', 'D', 'E'],
    ['Invented', AMOX, 'Jan 2023', 5, 'J01CA04'],
  );
  expect(mapping.columns).toEqual({ LABEL: 'B', PERIOD: 'C', QUANTITY: 'D', ATC5: 'E' });
  expect(reasons.map(({ confidence }) => confidence)).not.toContain('sure');
});

test('leaves the choice between two plausible quantities open, and maps a column of units', () => {
  const { mapping, reasons } = propose(
    ['Product', 'Qty', 'Qty', 'Unit'],
    [AMOX, 1, 2, 'box'],
    [AMOX, 1, 2, 'tab'],
  );
  expect(mapping.columns).toEqual({ LABEL: 'Product', UNIT: 'Unit' });
  expect(reasons).toContainEqual(
    expect.objectContaining({ code: 'several_quantities', params: { headers: 'Qty, Qty (2)' } }),
  );
});

test('uses sizes and codes as fields, and words about the product as part of its label', () => {
  const { mapping } = propose(
    ['Année', 'Mois', 'Produit', 'Dosage', 'Forme', 'Colisage', 'Secteur', 'Région', 'Qté'],
    [2023, 1, 'Amoxicilline', '500 mg', 'gélule', 12, 'Privé', 'Gandaki', 5],
  );
  expect(mapping.label_extras).toEqual(['Dosage', 'Forme']);
  expect(mapping.columns).toEqual({
    YEAR: 'Année',
    PERIOD: 'Mois',
    LABEL: 'Produit',
    PACKSIZE: 'Colisage',
    SECTOR: 'Secteur',
    PROVINCE: 'Région',
    QUANTITY: 'Qté',
  });
});

test.each([
  ['Hospital', 'Month', 'ATC code', 'Route', 'DDD per 100 bed-days', 'Total DDD'],
  ['Établissement', 'Mois', 'Code ATC', 'Voie', 'DDJ/1000 JH', 'Nombre de DDJ'],
  ['Hospital', 'Mes', 'Código ATC', 'Vía', 'Valor DDD', 'Dosis diarias definidas'],
  ['المستشفى', 'الشهر', 'رمز ATC', 'طريق الإعطاء', 'DDD لكل 1000', 'الجرعات اليومية المحددة'],
])('finds a table of DDD under "%s" and "%s", and passes over its rate', (...headers) => {
  const [SOURCE, PERIOD, ATC5, ROUTE_ADMIN, , DDD] = headers;
  const { mapping } = propose(
    [...headers, 'Drug'],
    ['North', '2023-01', 'J01DD', 'I', 1.5, 20, 'invented'],
  );
  expect(mapping.columns).toEqual({ SOURCE, PERIOD, ATC5, ROUTE_ADMIN, DDD });
});

test.each([
  [[['ATC', 'Name', 'DDD Jan 2023']], undefined],
  [[['Use in DDD'], ['ATC', 'Name', 'Jan 2023']], undefined],
  [[['ATC', 'Name', 'Jan 2023']], 'Name'],
])('under %j, a column for each period has the label %s', (top, label) => {
  const { mapping } = propose(...top, ['J01CA04', 'Invented', 5]);
  expect([mapping.period_columns, mapping.columns.ATC5, mapping.columns.LABEL]).toEqual([
    true,
    'ATC',
    label,
  ]);
});

test('does not take amounts for DDD merely because it finds no label', () => {
  const { mapping } = propose(['ATC', 'Item code', 'Jan 2023'], ['J01CA04', 'P1', 5]);
  expect(mapping.period_columns).toBeFalsy();
});

test("takes packages before a file's own DDD, a hospital for a customer, and the invoice", () => {
  const { mapping } = propose(
    ['Hospital', 'Référence', 'Invoice no', 'Product', 'ATC', 'Packs', 'DDD'],
    ['North', 'P1', 'F-102', AMOX, 'J01CA04', 2, 14],
  );
  expect(mapping.columns).toEqual({
    REFERENCE: 'Invoice no',
    LABEL: 'Product',
    ATC5: 'ATC',
    QUANTITY: 'Packs',
  });
});

test('a signature ignores order, case and periods, but not signs', () => {
  const signature = (...headers) => signatureAt(placeOf(headers));
  expect(signature('Qté', 'Item', 'Jan 2023')).toBe(
    signature('ITEM', 'Feb 2024', 'Mar 2024', 'qte'),
  );
  expect(signature('Item', 'Sales')).not.toBe(signature('Item', 'Sales ($)'));
});
