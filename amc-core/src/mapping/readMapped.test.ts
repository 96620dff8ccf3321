import fc from 'fast-check';
import { checkRows } from '../checks/checkRows';
import { findDoubleCounts } from '../checks/findDoubleCounts';
import { findingKey } from '../findings/finding';
import { FINDING_TEXTS } from '../findings/texts';
import { readConsumption } from '../reading/consumption/readConsumption';
import { READING_OPTIONS, registered, sheetOf } from '../testing/mappedFiles';
import { keepMapping } from './completeness';
import { guessHeaderPlace, headerPlaces } from './headers';
import { proposeMapping } from './proposeMapping';
import { readMapped } from './readMapped';

const SYRUP = { packsize: 1, strength: 250, concentrationVolume: 5, volume: 100 };
const PRODUCTS = [
  registered('Amox 500 mg'),
  registered('Amox 250mg/5ml', SYRUP),
  registered('Ceftriaxone 1 g', {
    atc5: 'J01DD04',
    route: 'P',
    strength: 1,
    strengthUnit: 'G',
    packsize: 25,
  }),
  registered('Total Cillin 500 mg', { packsize: 7 }),
];
const AMOX = PRODUCTS[0].label;
const HEADER = ['Item', 'Month', 'Qty'];
const COLUMNS = { LABEL: 'Item', PERIOD: 'Month', QUANTITY: 'Qty' };
const STRATUM = { sector: 'PUB', level: 'T' };

function read(rows, mapping = {}, options = {}) {
  const file = readMapped(
    [sheetOf(...rows)],
    { columns: COLUMNS, constants: {}, quantity_unit: 'packages', ...mapping },
    {
      ...READING_OPTIONS,
      ...STRATUM,
      catalogue: { products: PRODUCTS, skippedLabels: ['Gauze'] },
      ...options,
    },
  );
  const findings = [
    ...file.findings,
    ...checkRows(file.rows, true),
    ...findDoubleCounts(file.rows, { lines: [], rows: [], sources: [] }),
  ];
  for (const finding of findings) {
    const placeholders = FINDING_TEXTS.en[findingKey(finding)].match(/(?<={{)\w+/g) ?? [];
    expect(Object.keys(finding.params)).toEqual(expect.arrayContaining(placeholders));
  }
  return {
    ...file,
    said: findings.map((one) => [findingKey(one), one.row, one.column].filter(Boolean).join(' ')),
  };
}

/** Packages by everything that decides a figure. */
function packagesOf({ rows }) {
  const sums = {};
  for (const row of rows) {
    const {
      year,
      sector,
      levels,
      atc5,
      route,
      strength,
      strengthUnit,
      concentrationVolume,
      volume,
      packsize,
    } = row;
    const key = [
      year,
      sector,
      levels,
      atc5,
      route,
      strength,
      strengthUnit,
      concentrationVolume,
      volume,
      packsize,
    ].join();
    sums[key] = (sums[key] ?? 0) + row.packages.T;
  }
  return sums;
}

test('a file mapped as proposed gives the packages of the same sales in our layout', () => {
  const names = [
    'janv.',
    'févr.',
    'mars',
    'avr.',
    'mai',
    'juin',
    'juil.',
    'août',
    'sept.',
    'oct.',
    'nov.',
    'déc.',
  ];
  const sale = fc.record({
    product: fc.constantFrom(...PRODUCTS.slice(0, 3)),
    year: fc.integer({ min: 2021, max: 2023 }),
    month: fc.integer({ min: 1, max: 12 }),
    packages: fc.integer({ min: 1, max: 90_000 }),
  });
  const style = fc.record({
    headers: fc.constantFrom(
      ['Product', 'Date', 'Qty', 'Price'],
      ['Désignation', 'Période', 'Quantité', 'Valeur'],
      ['الصنف', 'الفترة', 'الكمية', 'السعر'],
    ),
    order: fc.shuffledSubarray([0, 1, 2, 3], { minLength: 4 }),
    period: fc.constantFrom(
      (year, month) => `${year}-${month}`,
      (year, month) => `${names[month - 1]}-${year - 2000}`,
      (year, month) => `28/${month}/${year}`,
      (year, month) => year * 100 + month,
      (year, month) => `T${Math.ceil(month / 3)} ${year}`,
    ),
    number: fc.constantFrom(
      Number,
      String,
      (value) => value.toLocaleString('fr'),
      (value) => `${value},00`,
    ),
    unit: fc.constantFrom('packages', 'units'),
    titles: fc.subarray([['Invented sales'], [], ['Printed', '2024-01-05']]),
    hasTotal: fc.boolean(),
  });

  fc.assert(
    fc.property(
      fc.array(sale, { minLength: 1, maxLength: 12 }),
      style,
      (sales, { headers, order, period, number, unit, titles, hasTotal }) => {
        const own = sheetOf(
          [
            'COUNTRY',
            'YEAR',
            'PRODUCT_ID',
            'LABEL',
            'ATC5',
            'ROUTE_ADMIN',
            'PACKSIZE',
            'STRENGTH',
            'STRENGTH_UNIT',
            'CONCENTRATION_VOLUME',
            'VOLUME',
            'PACKAGES',
          ],
          ...sales.map(({ product: one, year, packages }) => [
            'NPL',
            year,
            one.productId,
            one.label,
            one.atc5,
            one.route,
            one.packsize,
            one.strength,
            one.strengthUnit,
            one.concentrationVolume,
            one.volume,
            packages,
          ]),
        );
        const lines = sales.map(({ product, year, month, packages }) => [
          product.label.toUpperCase(),
          period(year, month),
          number(packages * (unit === 'units' ? product.packsize : 1)),
          17,
        ]);
        const total = sales.reduce(
          (sum, { product, packages }) =>
            sum + packages * (unit === 'units' ? product.packsize : 1),
          0,
        );
        const rows = [
          ...titles,
          ...[headers, ...lines, ...(hasTotal ? [['Total', '', number(total), 5]] : [])].map(
            (cells) => order.map((at) => cells[at]),
          ),
        ];
        const { mapping } = proposeMapping(
          guessHeaderPlace(headerPlaces([sheetOf(...rows)])),
          READING_OPTIONS,
        );
        const mapped = read(rows, { ...mapping, quantity_unit: unit });

        expect(packagesOf(mapped)).toEqual(
          packagesOf(readConsumption([own], { ...READING_OPTIONS, ...STRATUM })),
        );
        expect(mapped.said).toHaveLength(Number(hasTotal));
      },
    ),
    { seed: 9, numRuns: 150 },
  );
});

test('keeps each line as a row, with its period, source and own quantity', () => {
  const { rows } = read([HEADER, [AMOX, 'enero', 25]], {
    quantity_unit: 'units',
    constants: { YEAR: 2023, SOURCE: 'Invented' },
  });
  expect(rows).toMatchObject([
    {
      rowNumber: 2,
      year: 2023,
      productId: `id ${AMOX}`,
      packages: { T: 2.5 },
      ...{ months: 1, source: 'Invented', lineMark: null, details: null },
      quantity: { unit: 'units', amounts: { T: 25 } },
    },
  ]);
});

test('leaves out totals, repeated headers and skipped labels, whatever faults they have', () => {
  const { rows, said, labels } = read([
    [...HEADER, 'Customer'],
    [AMOX, '2023-01', 1, 'Total Pharma'],
    [AMOX, '2023-01', 1, 'Total'],
    [...HEADER, 'Customer'],
    [AMOX, 'Total', 1],
    [`Total ${AMOX}`, '2023-01', 1],
    ['Total Cillin 500 mg', '2023-01', 2, 'Invented'],
    ['GAUZE', 'soon', 3],
    ['No sale 1 g', '2023-01', ''],
  ]);
  expect(rows.map(({ rowNumber }) => rowNumber)).toEqual([2, 7]);
  expect(said).toEqual([
    'total_skipped 3 Customer',
    'total_skipped 5 Month',
    'total_skipped 6 Item',
  ]);
  expect(labels.at(-1)).toMatchObject({ state: 'skipped', lines: 1, quantity: 3 });
});

test('marks a line by its day and invoice, and lists the sources as they are written', () => {
  const { rows, sources } = read(
    [
      [...HEADER, 'Invoice', 'From'],
      [AMOX, '2023-01-15', 1, 'A7', 'Acme'],
      [AMOX, '2023-01', 1, 15, 'ACME Ltd.'],
      [AMOX, '2023-01-15', 1, '', ''],
      [AMOX, '2023-01', 1, '', 'Acme'],
    ],
    { columns: { ...COLUMNS, REFERENCE: 'Invoice', SOURCE: 'From' } },
  );
  expect(rows.map(({ lineMark }) => lineMark)).toEqual(['15#A7', '#15', '15', null]);
  expect(rows[0].quantity).toBeNull();
  expect(sources).toEqual(['Acme', 'ACME Ltd.']);
});

test('sums skipped lines by size, and places an unreadable one like a counted line', () => {
  const { skipped, said } = read(
    [
      [...HEADER, 'Sector', 'Level'],
      ['Gauze', '2023-02', 10, 'Privé', 'H'],
      ['GAUZE', '2023-02', -4, 'PRI', 'H'],
      ['Gauze', 'soon', 3, 'NGO', 'ward'],
      [AMOX, '2023-03', 1, 'PUB', 'C'],
      ['Gauze', '2023-03', 'many', 'PUB', 'C'],
    ],
    { columns: { ...COLUMNS, SECTOR: 'Sector', LEVEL: 'Level' } },
    { sector: undefined, level: undefined },
  );
  const gauze = { label: 'Gauze', source: '', year: 2023, provinceId: null, isOutOfScope: false };
  expect(said).toEqual([]);
  expect(skipped).toEqual([
    { ...gauze, months: 0b10, sector: 'PRI', level: 'H', lines: 2, quantity: 14 },
    { ...gauze, months: 0b100, sector: 'PUB', level: 'C', lines: 2, quantity: 3 },
  ]);
});

test("does not add a skipped line's total to its parts", () => {
  const { skipped } = read(
    [
      ['Item', 'T', 'C', 'H'],
      ['Gauze', 10, 6, 4],
    ],
    {
      columns: {
        LABEL: 'Item',
        TOTAL_PACKAGES: 'T',
        COMMUNITY_PACKAGES: 'C',
        HOSPITAL_PACKAGES: 'H',
      },
    },
    { year: 2023, level: undefined },
  );
  expect(skipped).toMatchObject([
    { level: 'C', quantity: 6, lines: 1 },
    { level: 'H', quantity: 4, lines: 0 },
  ]);
});

test('a saved mapping holds no source', () => {
  const mapping = { columns: COLUMNS, constants: { SOURCE: 'Acme', SECTOR: 'PRI' } };
  expect(keepMapping(mapping, {}).mapping.constants).toEqual({ SECTOR: 'PRI' });
});

const constants = (values) => ({ constants: values });
const columns = (more) => ({ columns: { ...COLUMNS, ...more } });

test.each([
  [['', '2023-01', 1], {}, ['value_missing 2 Item']],
  [[AMOX, '', 1], {}, ['value_missing 2 Month']],
  [[AMOX, '2023-01', '1,408'], {}, ['number_ambiguous 2 Qty']],
  [[AMOX, '2023-01', { error: '#REF!' }], {}, ['number_invalid.error 2 Qty']],
  [[AMOX, '01/02/2023', 1], {}, ['period_ambiguous.day_order 2 Month']],
  [[AMOX, '2031-01', 1], {}, ['year_invalid 2 Month']],
  [[AMOX, 'Jan', 1], {}, ['column_missing.unmapped YEAR']],
  [[AMOX, 'Jan-15', 1], constants({ YEAR: 2023 }), ['period_invalid.year 2 Month']],
  [[AMOX, '2023', 1], { quantity_unit: null }, ['column_missing.unit quantity_unit']],
  [[AMOX, '2023', 1], constants({ SECTOR: 'PRI' }), ['sector_invalid.contradicts SECTOR']],
  [[AMOX, '2023', 1], constants({ PERIOD: '2023' }), ['mapping_invalid.both']],
  [
    [AMOX, '2023', 1],
    columns({ PRICE: 'Qty' }),
    ['mapping_invalid', 'mapping_invalid.shared 1 Qty'],
  ],
  [[AMOX, '2023', 1], columns({ QUANTITY: 'Packs' }), ['column_missing.mapped 1 Packs']],
  [[AMOX, '2023', 1], { sheet: 'Other' }, ['column_missing.place']],
])('refuses %j with %j', (line, mapping, said) => {
  expect(read([HEADER, line], mapping).said).toEqual(said);
});

test('refuses a table without a header, whose first line would be lost', () => {
  const rows = [
    [AMOX, '2023-01', 17],
    [AMOX, '2023-02', 5],
  ];
  const mapping = { columns: { LABEL: AMOX, PERIOD: '2023-01', QUANTITY: '17' } };
  expect(read(rows, mapping).said).toEqual(['column_missing.header 1 17']);
});

test('refuses a quarter beside its own month, but not two lines of one month', () => {
  const lines = ['2023-01', '2023-01', 'Q2 2023', 'Q1 2023'].map((period) => [AMOX, period, 1]);
  expect(read([HEADER, ...lines]).said).toEqual(['period_overlap 5 PERIOD']);
});

describe('a column for each period', () => {
  const wide = { columns: { LABEL: 'Item' }, constants: { YEAR: 2023 }, period_columns: true };

  test('gives a row for each filled cell, and leaves out sums and values', () => {
    const { rows, said } = read(
      [
        ['Item', 'Qty Jan', 'Value Jan', 'Feb', 'Mar', 'Q1', 'Total'],
        [AMOX, 1, 99, '', 4, 5, 5],
      ],
      wide,
    );
    expect(rows).toMatchObject([
      { months: 0b1, packages: { T: 1 } },
      { months: 0b100, packages: { T: 4 } },
    ]);
    expect(said).toEqual([]);
  });

  test.each([
    [['Jan', 'Jan'], [1, 1], 'period_overlap.columns 1 Jan (2)'],
    [['Jan', 'Q1'], [1, 1], 'period_overlap.columns 1 Q1'],
    [['Jan', 'Feb'], ['x', 1], 'number_invalid 2 Jan'],
    [['North', 'South'], [1, 1], 'column_missing.periods 1'],
  ])('refuses %j with %j', (headers, cells, said) => {
    expect(
      read(
        [
          ['Item', ...headers],
          [AMOX, ...cells],
        ],
        wide,
      ).said,
    ).toEqual([said]);
  });
});

describe("a product's facts", () => {
  const header = [...HEADER, 'ATC', 'Route', 'Dose', 'Size'];
  const mapping = {
    ...columns({ ATC5: 'ATC', ROUTE_ADMIN: 'Route', STRENGTH: 'Dose', PACKSIZE: 'Size' }),
    constants: { STRENGTH_UNIT: 'mg' },
  };
  const line = (label, ...facts) => read([header, [label, '2023', 1, ...facts]], mapping);

  test('come from the columns first, and then from the registry', () => {
    expect(line('New', 'J01FA10', 'oral', 250, 6).rows).toMatchObject([
      { productId: 'New', atc5: 'J01FA10', strength: 250, packsize: 6 },
    ]);
    expect(line('Ceftriaxone 1 g', '', '', '', 5).rows).toMatchObject([
      { atc5: 'J01DD04', strength: 1, strengthUnit: 'G', packsize: 5 },
    ]);
  });

  test("keep a liquid's strength with its volume", () => {
    expect(line('Amox 250mg/5ml', 'J01CA04', 'O', 50, 1).rows).toMatchObject([SYRUP]);
    expect(line('New 250mg/5ml', 'J01CA04', 'O', 250, 1)).toMatchObject({
      said: ['label_unknown 2 Item'],
      labels: [{ known: { atc5: 'J01CA04', strength: 250, packsize: 1 } }],
    });
  });

  test('do not keep a cream or another medicine from being skipped', () => {
    expect(line('Cream', 'J01XC01', 'topical', 20, 1).said).toEqual(['label_unknown 2 Item']);
    expect(line('Paracetamol', 'N02BE01', 'O', 500, 10).said).toEqual(['label_unknown 2 Item']);
    expect(line('Gauze', 'J01CA04', 'O', 500, 10).labels).toMatchObject([{ state: 'skipped' }]);
  });

  test('are never guessed among products that share a label', () => {
    const catalogue = {
      products: [10, 20].map((packsize) =>
        registered('Twin', { productId: `t${packsize}`, packsize }),
      ),
      skippedLabels: [],
    };
    const rows = [
      [...HEADER, 'Size'],
      ['Twin', '2023', 1, 20],
    ];
    expect(read(rows, {}, { catalogue }).said).toEqual(['label_unknown.several 2 Item']);
    expect(read(rows, columns({ PACKSIZE: 'Size' }), { catalogue }).rows).toMatchObject([
      { productId: 't20' },
    ]);
  });
});
