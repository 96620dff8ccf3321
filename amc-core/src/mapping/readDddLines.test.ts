import { findingKey } from '../findings/finding';
import { FINDING_TEXTS } from '../findings/texts';
import { createReference } from '../reference/reference';
import { READING_OPTIONS, sheetOf } from '../testing/mappedFiles';
import { smallTables } from '../testing/smallIndex';
import { readMapped } from './readMapped';

// Oral amoxicillin changed in 2019. Here oral fosfomycin did too, and its injection did not.
const [change] = smallTables.ddd_changes;
const reference = createReference({
  ...smallTables,
  ddd_changes: [change, { ...change, atc5: 'J01XX01' }],
});
const COLUMNS = {
  ATC5: 'Code',
  PERIOD: 'Month',
  DDD: 'Use',
  ROUTE_ADMIN: 'Route',
  ATC_VERSION: 'Index',
};

function read(lines, options = {}, mapping = {}, header = Object.values(COLUMNS)) {
  const file = readMapped(
    [sheetOf(header, ...lines)],
    { columns: COLUMNS, constants: {}, ...mapping },
    {
      ...READING_OPTIONS,
      reference,
      sector: 'PUB',
      level: 'H',
      catalogue: { products: [], skippedLabels: [] },
      ...options,
    },
  );
  for (const finding of file.findings) {
    const placeholders = FINDING_TEXTS.en[findingKey(finding)].match(/(?<={{)\w+/g) ?? [];
    expect(Object.keys(finding.params)).toEqual(expect.arrayContaining(placeholders));
  }
  const said = file.findings.map((one) =>
    [findingKey(one), one.row, one.column].filter(Boolean).join(' '),
  );
  return { ...file, said };
}

test('needs no label or unit, and passes over totals and other medicines', () => {
  const { rows, said, missing } = read([
    ['J01CA04', '2023-02', 30],
    ['N02BE01', '2023-02', 9, 'topical'],
    ['A10', '2023-02', 9],
    ['J01DD', '2023-02', 5, 'inhaled'],
    ['Total', '2023-02', 53],
  ]);
  expect(rows).toMatchObject([
    {
      kind: 'substance',
      atc5: 'J01CA04',
      route: '',
      months: 0b10,
      reportedDdd: { H: 30 },
      atcVersion: 2026,
    },
    { atc5: 'J01DD', route: 'I' },
  ]);
  expect([said, missing]).toEqual([
    ['total_skipped 6 Code', 'sales_skipped.out_of_scope 3 Code'],
    [],
  ]);
});

test('may have a column for each period', () => {
  const wide = { columns: { ATC5: 'Code' }, period_columns: true };
  const header = ['Code', 'DDD Jan 2023', 'Packs Jan 2023', 'Feb 2023'];
  expect(read([['J01CA04', 3, 99, 4]], {}, wide, header).rows).toMatchObject([
    { months: 0b1, reportedDdd: { H: 3 } },
    { months: 0b10, reportedDdd: { H: 4 } },
  ]);
});

test.each([
  [['J01CA4', '2023', 1], {}, 'atc_malformed.any_level 2 Code'],
  [['', '2023', 1], {}, 'value_missing 2 Code'],
  [['J01CA04', '2023', 'x'], {}, 'number_invalid 2 Use'],
  [
    ['J01CA04', '2023', 1],
    { columns: { DDD: 'Use', PERIOD: 'Month' } },
    'column_missing.unmapped ATC5',
  ],
  [
    ['J01CA04', '2023', 1],
    { columns: { ATC5: 'Code', PERIOD: 'Month', DDD: 'Use', QUANTITY: 'Index' } },
    'mapping_invalid.ddd',
  ],
])('refuses %j with %j', (line, mapping, said) => {
  expect(read([line], {}, mapping).said).toEqual([said]);
});

describe('a dose that has changed since a row', () => {
  const lines = [
    ['J01CA04', '2019', 1],
    ['J01CA04', '2018', 1, 'P'],
    ['J01CA04', '2017', 1, 'O', 2016],
    ['J01CA04', '2018', 1],
    ['J01CA04', '2016', 1, 'O'],
  ];

  test('is asked about once', () => {
    expect(read(lines).findings).toMatchObject([
      {
        code: 'answer_needed',
        field: 'atc_version',
        choices: ['current', 'each_year'],
        column: 'Code',
        row: 5,
        params: { rows: '5, 6' },
      },
    ]);
  });

  test.each([
    ['current', [2026, 2026, 2016, 2026, 2026]],
    ['each_year', [2019, 2018, 2016, 2018, 2016]],
    [2015, [2015, 2015, 2016, 2015, 2015]],
  ])('is settled by %s', (atcVersion, versions) => {
    const { rows, said } = read(lines, { atcVersion });
    expect([rows.map((row) => row.atcVersion), said]).toEqual([versions, []]);
  });

  test('needs the route where the routes changed differently', () => {
    const line = ['J01XX01', '2018', 1];
    expect(read([line], { atcVersion: 'each_year' }).said).toEqual(['answer_needed.route 2 Code']);
    expect(read([[...line, '', 2018]]).findings).toMatchObject([{ field: 'ROUTE_ADMIN' }]);
    expect(read([line], { atcVersion: 'current' }).said).toEqual([]);
  });
});

test.each([
  [
    { J01: 35, J01C: 30, J01CA01: 10, J01CA04: 20, J01DD04: 5 },
    35,
    ['total_redundant.group 3 Code', 'total_redundant.group 2 Code'],
  ],
  [{ J01C: 2, J01CA01: 10, J01CA04: 20 }, 32, []],
  [{ J01C: 40, J01CA01: 10, J01CA04: 20 }, 70, ['duplicate_row.group 2 Code']],
])('the groups and codes of %j count %s', (amounts, total, expected) => {
  const { rows, said } = read(Object.entries(amounts).map(([code, ddd]) => [code, '2023', ddd]));
  const counted = rows.filter(({ levels }) => levels.length > 0);
  expect([counted.reduce((sum, row) => sum + row.reportedDdd.H, 0), said]).toEqual([
    total,
    expected,
  ]);
});
