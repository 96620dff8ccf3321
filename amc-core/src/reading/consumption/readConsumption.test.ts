import { findingKey } from '../../findings/finding';
import { FINDING_TEXTS } from '../../findings/texts';
import { smallIndex } from '../../testing/smallIndex';
import { MAX_ERRORS } from '../FindingList';
import { DETAIL_COLUMNS } from './columns';
import { readConsumption } from './readConsumption';

const OPTIONS = {
  country: 'NPL',
  provinces: [{ id: 7, name: 'Gandakī', code: 'NP-P4' }],
  indexYear: 2026,
  currentYear: 2026,
  reference: { ...smallIndex, unitCodes: ['MCG'] },
};
const PRODUCT = {
  COUNTRY: 'NPL',
  PRODUCT_ID: 'A1',
  LABEL: 'Amoxicillin',
  PACKSIZE: 10,
  ROUTE_ADMIN: 'O',
  STRENGTH: 500,
  STRENGTH_UNIT: 'MG',
  ATC5: 'J01CA04',
  SECTOR: 'PUB',
};
const LINE = { ...PRODUCT, YEAR: 2023, TOTAL_PACKAGES: 100 };

/** A sheet with a line for each change to LINE. A column that is undefined throughout is absent. */
function long(...changes) {
  const lines = changes.map((change) => ({ ...LINE, ...change }));
  const header = [...new Set(lines.flatMap(Object.keys))].filter((name) =>
    lines.some((line) => line[name] !== undefined),
  );
  return { name: 'Sales', rows: [header, ...lines.map((line) => header.map((one) => line[one]))] };
}

function read(sheets, options = {}) {
  const file = readConsumption([sheets].flat(), { ...OPTIONS, ...options });
  for (const finding of file.findings) {
    const placeholders = FINDING_TEXTS.en[findingKey(finding)].match(/(?<={{)\w+/g) ?? [];
    expect(Object.keys(finding.params)).toEqual(expect.arrayContaining(placeholders));
  }
  const found = file.findings.map((one) => [findingKey(one), one.row, one.column]);
  return { ...file, found };
}

describe('a long product table', () => {
  test('gives codes in their standard spelling', () => {
    const { layout, rows, found } = read(
      long({
        ...{ COUNTRY: 'npl ', YEAR: '2023.0', PRODUCT_ID: 12, ATC5: ' j01ca04', SALT: 'xxxx' },
        ...{ ROUTE_ADMIN: 'Oral', STRENGTH_UNIT: 'miu', SECTOR: 'Total', PROVINCE: 'gandaki' },
        ...{ PAEDIATRIC_PRODUCT: 'y', FORM: '', COMBINATION: 'n/a' },
      }),
    );
    expect([layout, found]).toEqual(['products', []]);
    expect(rows).toEqual([
      {
        ...{ kind: 'product', sheet: 'Sales', rowNumber: 2, year: 2023, sector: 'GLO' },
        ...{ provinceId: 7, packages: { T: 100, C: null, H: null }, levels: ['T'] },
        ...{ productId: '12', label: 'Amoxicillin', packsize: 10, strength: 500 },
        ...{ strengthUnit: 'MU', concentrationVolume: null, volume: null },
        ...{ atc5: 'J01CA04', route: 'O', salt: null, combination: null },
        ...{ source: '', months: 0xfff, lineMark: null, quantity: null },
        details: { PAEDIATRIC_PRODUCT: 'YES' },
      },
    ]);
  });

  test.each([
    [{ LABEL: ' ' }, 'value_missing', 'LABEL'],
    [{ LABEL: { error: '#N/A' } }, 'value_invalid.error', 'LABEL'],
    [{ TOTAL_PACKAGES: { error: '#DIV/0!' } }, 'number_invalid.error', 'TOTAL_PACKAGES'],
    [{ TOTAL_PACKAGES: { error: '=A1*2' } }, 'number_invalid.formula', 'TOTAL_PACKAGES'],
    [{ TOTAL_PACKAGES: true }, 'number_invalid', 'TOTAL_PACKAGES'],
    [{ TOTAL_PACKAGES: '1,408' }, 'number_ambiguous', 'TOTAL_PACKAGES'],
    [{ STRENGTH: -1 }, 'number_invalid.negative', 'STRENGTH'],
    [{ YEAR: 2027 }, 'year_invalid', 'YEAR'],
    [{ COUNTRY: 'BTN' }, 'country_mismatch', 'COUNTRY'],
    [{ ATC5: 'J01CA' }, 'atc_malformed', 'ATC5'],
    [{ ROUTE_ADMIN: 'topical' }, 'route_invalid', 'ROUTE_ADMIN'],
    [{ STRENGTH_UNIT: 'µg' }, 'unit_invalid', 'STRENGTH_UNIT'],
    [{ STRENGTH_UNIT: 'mg/ml' }, 'unit_invalid', 'STRENGTH_UNIT'],
    [{ SALT: 'sodium' }, 'salt_invalid', 'SALT'],
    [{ SECTOR: 'NGO' }, 'sector_invalid', 'SECTOR'],
    [{ LEVEL: 'ward' }, 'level_invalid', 'LEVEL'],
    [{ LEVEL: 'H' }, 'level_invalid.column', 'TOTAL_PACKAGES'],
    [{ VOLUME: 100 }, 'volume_incomplete', 'CONCENTRATION_VOLUME'],
    [{ PERIOD: 'soon' }, 'period_invalid', 'PERIOD'],
    [{ MONTH: '2022-01' }, 'period_invalid.year', 'MONTH'],
    [{ PERIOD: 3 }, 'period_ambiguous.bare_number', 'PERIOD'],
    [{ ROUTE_ADMIN: 'I' }, 'route_invalid', 'ROUTE_ADMIN'],
    [{ PROVINCE: 'Atlantis' }, 'province_unknown', 'PROVINCE'],
  ])('refuses %j as %s', (change, key, column) => {
    const { rows, found } = read(long({}, change));
    expect(found).toEqual([[key, 3, column]]);
    expect(rows).toHaveLength(1);
  });

  test.each([
    [{ STRENGTH: undefined }, 'column_missing', 'STRENGTH'],
    [{ YEAR: undefined }, 'column_missing', 'YEAR'],
    [{ TOTAL_PACKAGES: undefined }, 'column_missing.packages', 'TOTAL_PACKAGES'],
    [{ TOTAL_PACKAGES: undefined, PACKAGES: 1 }, 'column_missing', 'LEVEL'],
    [{ HOSPTIAL_PACKAGES: 1 }, 'column_missing.similar', 'HOSPITAL_PACKAGES'],
    [{ 'Salt code': 'ESUC' }, 'column_missing.similar', 'SALT'],
    ...['Période', 'Months', 'Mois', 'Quarter', 'Date', 'الشهر'].map((header) => [
      { [header]: '2023-01' },
      'column_missing.similar',
      'PERIOD',
    ]),
    [{ Sources: 'Acme' }, 'column_missing.similar', 'SOURCE'],
    [{ PERIOD: 2023, MONTH: 1 }, 'column_repeated.period', 'MONTH'],
    [{ 'Pack size': 1 }, 'column_repeated', 'PACKSIZE'],
    [{ PACKAGES: 1 }, 'column_repeated.packages', 'PACKAGES'],
  ])('refuses the header of %j as %s', (change, key, column) => {
    expect(read(long(change)).found.map((one) => [one[0], one[2]])).toEqual([[key, column]]);
  });

  test.each([
    [
      { PERIOD: '2023-01/2023-09', SOURCE: ' ACME Ltd.' },
      { months: 0b111111111, source: 'ACME Ltd.' },
    ],
    [{ PERIOD: 'Q2' }, { year: 2023, months: 0b111000, lineMark: null }],
    [{ PERIOD: '' }, { months: 0xfff }],
    [{ Month: 3, Quarter: 1 }, { months: 0b100 }],
    [
      { PERIOD: '2022-02-17', YEAR: undefined },
      { year: 2022, months: 0b10, lineMark: '17' },
    ],
    [{ PERIOD: '2022-02', YEAR: '' }, { year: 2022 }],
    [{ source: 'upload', source_name: 'Acme' }, { source: 'Acme' }],
    [{ source: 'entry', source_name: '' }, { source: '' }],
  ])('reads %j as %j', (change, row) => {
    expect(read(long(change))).toMatchObject({ rows: [row], found: [], skipped: [] });
  });

  test('needs a year from the period, its own column or the request', () => {
    const sheet = long({ YEAR: undefined, PERIOD: 'Jan' });
    expect(read(sheet).found).toEqual([['value_missing.year', 2, 'PERIOD']]);
    expect(read(sheet, { year: 2022 }).rows).toMatchObject([{ year: 2022, months: 1 }]);
  });

  test('sees through full-width letters and the invisible marks of pasted text', () => {
    const pasted = { COUNTRY: 'ＮＰＬ', ATC5: 'Ｊ01CA04.', PRODUCT_ID: 'A\u00a01\u200b' };
    expect(read(long(pasted)).rows).toMatchObject([{ atc5: 'J01CA04', productId: 'A 1' }]);
  });

  test('keeps 0 apart from a blank, and makes a record of neither', () => {
    const { rows } = read(long({}, { TOTAL_PACKAGES: '0' }, { TOTAL_PACKAGES: '' }));
    expect(rows.map((row) => row.packages.T)).toEqual([100, 0, null]);
    expect(rows.map((row) => row.levels)).toEqual([['T'], [], []]);
    expect(read(long({ TOTAL_PACKAGES: 0 })).found).toEqual([['no_data', null, null]]);
  });

  test('drops a total only where it is the sum of its parts', () => {
    const parts = (hospital) => ({ COMMUNITY_PACKAGES: 60, HOSPITAL_PACKAGES: hospital });
    const { rows, found } = read(long(parts(40), parts(41)));
    expect(rows.map((row) => row.levels.join(''))).toEqual(['CH', 'TCH']);
    expect(found).toEqual([['total_redundant', 2, 'TOTAL_PACKAGES']]);
  });

  test('remarks on returns and on parts of packages', () => {
    expect(read(long({ TOTAL_PACKAGES: -2.5 })).found.map(([key]) => key)).toEqual([
      'packages_negative',
      'packages_fractional',
    ]);
  });

  test('takes year, sector and level from the request where the file has none', () => {
    const sheet = long({
      YEAR: undefined,
      SECTOR: undefined,
      TOTAL_PACKAGES: undefined,
      PACKAGES: 5,
    });
    expect(read(sheet, { year: 2022, sector: 'PRI', level: 'H' }).rows).toMatchObject([
      { year: 2022, sector: 'PRI', levels: ['H'], packages: { T: null, C: null, H: 5 } },
    ]);
  });

  test('refuses a request that contradicts the file', () => {
    expect(read(long({}), { sector: 'PRI', level: 'H' }).found).toEqual([
      ['sector_invalid.contradicts', 2, 'SECTOR'],
      ['level_invalid.contradicts', 2, 'TOTAL_PACKAGES'],
    ]);
  });

  test('reads only the year asked for', () => {
    const sheet = long({ YEAR: 2022, ATC5: 'spoilt', PERIOD: 'spoilt' }, { STRENGTH_UNIT: 'mcg' });
    expect(read(sheet, { year: 2023 })).toMatchObject({ rows: [{ rowNumber: 3 }], found: [] });
    expect(read(sheet, { year: 2021 }).found).toEqual([['no_data.year', null, null]]);
  });

  test('settles 1,408 by the request or by other cells', () => {
    const packages = (sheet, options?) => read(sheet, options).rows[0]?.packages.T;
    const open = { TOTAL_PACKAGES: '1,408' };
    expect(packages(long(open), { decimalMark: '.' })).toBe(1408);
    expect(packages(long(open, { STRENGTH: '0,5' }))).toBe(1.408);
    expect(packages(long(open, { STRENGTH: '0.5' }))).toBe(1408);
    expect(read(long(open, { STRENGTH: 0.5 })).found[0][0]).toBe('number_ambiguous');
    expect(read(long({ STRENGTH: '0.5' }), { decimalMark: ',' }).found).toEqual([
      ['number_invalid.mark', 2, 'STRENGTH'],
    ]);
  });

  test('between commas, takes a strength of 1.125 as it stands but asks about 1.408 packages', () => {
    const csv = (change) => ({ ...long(change), separator: ',' });
    expect(read(csv({ STRENGTH: '1.125' })).rows).toMatchObject([{ strength: 1.125 }]);
    expect(read(csv({ STRENGTH: '500.000' })).found[0][0]).toBe('number_ambiguous');
    expect(read(csv({ TOTAL_PACKAGES: '1.408' })).found[0][0]).toBe('number_ambiguous');
  });

  test('passes over headings, repeated headers, totals and remarks, but not a stray amount', () => {
    const [header, line] = long({ LABEL: 'Total care' }).rows;
    const foot = (first, amount) => [first, ...Array(9).fill(null), amount];
    const body = [['Sales'], header, ['Penicillins'], line, header, line];
    const found = (...end) => read({ name: 'Sales', rows: [...body, ...end] });
    expect(found(foot('Grand total', 200), ['Source: customs'])).toMatchObject({
      rows: [{ rowNumber: 4 }, { rowNumber: 6 }],
      found: [],
    });
    expect(found(foot(null, 200)).found).toEqual([]);
    expect(found(foot(null, 150)).found).toContainEqual(['value_missing', 7, 'ATC5']);
  });

  test('refuses two sheets of data, but not an empty copy', () => {
    expect(read([long({}), long({})]).found[0][0]).toBe('file_unreadable.several_tables');
    expect(read([{ name: 'Copy', rows: [long({}).rows[0]] }, long({})]).rows).toHaveLength(1);
    expect(read({ name: null, rows: [['hello']] }).found[0][0]).toBe('column_missing.header');
  });

  test('stops listing errors at the cap', () => {
    const [header, line] = long({ COUNTRY: 'BTN' }).rows;
    const rows = [header, ...Array(MAX_ERRORS + 5).fill(line)];
    expect(readConsumption([{ name: null, rows }], OPTIONS).findings).toHaveLength(MAX_ERRORS);
  });
});

test('reads a substance table, with the index in force where it names none', () => {
  const header = [
    'COUNTRY',
    'YEAR',
    'ATC5',
    'ROUTE_ADMIN',
    'SECTOR',
    'LEVEL',
    'DDD',
    'ATC_VERSION',
  ];
  const line = (version) => ['NPL', 2023, 'J01CA04', 'O', 'PUB', 'C', 300.5, version];
  const rows = [header, line('ATC-2018-v1'), line(null), line('latest')];
  expect(read({ name: 'DDD', rows })).toMatchObject({
    layout: 'substances',
    rows: [{ atcVersion: 2018, reportedDdd: { C: 300.5 }, levels: ['C'] }, { atcVersion: 2026 }],
    found: [['year_invalid', 4, 'ATC_VERSION']],
  });
});

test('a substance table takes a group code, and no route or an inhaled one', () => {
  const header = ['COUNTRY', 'PERIOD', 'SOURCE', 'ATC5', 'DDD'];
  const sheet = (more, ...cells) => ({
    name: null,
    rows: [
      [...header, ...more],
      ['NPL', '2023-Q1', 'Acme', 'J01DD', 5, ...cells],
    ],
  });
  const stratum = { sector: 'PUB', level: 'H' };
  expect(read(sheet([]), stratum).rows).toMatchObject([
    { atc5: 'J01DD', route: '', months: 0b111, source: 'Acme' },
  ]);
  expect(read(sheet(['ROUTE_ADMIN'], 'i'), stratum).rows).toMatchObject([{ route: 'I' }]);
  expect(read(sheet(['Route'], 'O'), stratum).found).toEqual([
    ['column_missing.similar', 1, 'ROUTE_ADMIN'],
  ]);
});

describe("WHO's workbook", () => {
  const names = ['TOTAL_PACKAGES', 'HOSPITAL_PACKAGES'];
  const products = (years, packages) => ({
    name: 'Product Data',
    rows: [
      [...Object.keys(PRODUCT).map(() => null), ...years],
      [...Object.keys(PRODUCT), ...names, ...names],
      [...Object.values(PRODUCT), ...packages],
    ],
  });
  const YEARS = [2022, 2022, 2023, 2023];
  const availability = (answer) => ({
    name: 'Availability Data',
    rows: [
      ['COUNTRY', 'ATC CLASS', 'SECTOR', 'LEVEL', 2022, 2023],
      [null, 'J01', 'PUBLIC', 'TOTAL', null, answer],
    ],
  });
  const population = (...lines) => ({
    name: 'Population Data',
    rows: [['COUNTRY', 'YEAR', 'ANTIMICROBIAL CLASS', 'SECTOR', 'TOTAL', 'HOSPITAL'], ...lines],
  });

  test('makes a row for each year that has packages, also under merged years', () => {
    expect(read(products([2022, null, 2023, null], [null, null, null, 7]))).toMatchObject({
      layout: 'workbook',
      rows: [{ year: 2023, rowNumber: 3, levels: ['H'] }],
    });
  });

  test("gives a line's period to each of its years, and passes over the sheet of doses", () => {
    const withPeriod = (period) => {
      const { name, rows } = products(YEARS, [5, null, 7, null]);
      const first = [null, 'PERIOD', period];
      const doses = {
        name: 'DDD',
        rows: [
          ['ATC5', 'ROA', 'DDD'],
          ['J01CA04', 'O', 1.5],
        ],
      };
      return read([{ name, rows: rows.map((cells, at) => [first[at], ...cells]) }, doses]);
    };
    expect(withPeriod('Jan-Feb').rows).toMatchObject([
      { year: 2022, months: 0b11 },
      { year: 2023, months: 0b11 },
    ]);
    expect(withPeriod('2023-01').found).toEqual([['period_invalid.year', 3, 'PERIOD']]);
  });

  test('refuses packages columns whose year is repeated or unclear', () => {
    const key = (years) => read(products(years, [1, 1, 1, 1])).found[0][0];
    expect(key([2022, 2022, 2022, 2023])).toBe('column_repeated.year');
    expect(key([2022, 2022, '2023/24', 2023])).toBe('column_missing.year');
  });

  test('counts packages only where availability says yes, unless it has no answers', () => {
    const sheet = products(YEARS, [5, null, 7, null]);
    const { rows, found } = read([sheet, availability('y')]);
    expect(rows.map((row) => row.levels)).toEqual([[], ['T']]);
    expect(found).toEqual([['not_available', 3, 'TOTAL_PACKAGES']]);
    expect(read([sheet, availability(null)]).found).toEqual([]);
    expect(read([sheet, availability('maybe')]).found).toEqual([['value_invalid', 2, '2023']]);
  });

  test('returns the populations of the years that have rows', () => {
    const sheet = products(YEARS, [null, null, 7, null]);
    const line = ['NPL', 2023, 'J01', 'GLOBAL', 900, 800];
    const common = { year: 2023, sector: null, atcClass: 'J01', provinceId: null };
    expect(read([sheet, population(['NPL', 2022, null, null, 5], line)]).populations).toEqual([
      { ...common, level: null, population: 900 },
      { ...common, level: 'H', population: 800 },
    ]);
    const spoilt = population(
      line,
      ['NPL', 2023, 'J01', null, 901],
      ['NPL', 2023, null, null, -1],
      ['NPL', 2023, null, null, 0],
    );
    expect(read([sheet, spoilt]).found).toEqual([
      ['key_repeated', 3, 'TOTAL'],
      ['number_invalid.not_positive', 4, 'TOTAL'],
    ]);
  });
});

describe('lines of one product', () => {
  const CHANGES = {
    ...{ LABEL: 'Other', PACKSIZE: 20, ROUTE_ADMIN: 'P', STRENGTH: 250, STRENGTH_UNIT: 'G' },
    ...{ ATC5: 'J01FA01', SALT: 'ESUC', COMBINATION: 'X', VOLUME: 60, CONCENTRATION_VOLUME: 1 },
    ...Object.fromEntries(DETAIL_COLUMNS.map((column) => [column, 'NO'])),
  };
  const SYRUP = { VOLUME: 100, CONCENTRATION_VOLUME: 5, FORM: 'Syrup' };

  test.each(Object.entries(CHANGES))('read as each does alone, where %s differs', (name, value) => {
    const lines = [SYRUP, { ...SYRUP, [name]: value }, SYRUP].map((line, at) => ({
      ...line,
      YEAR: 2021 + at,
    }));
    const alone = lines.map((line, at) => ({ ...read(long(line)).rows[0], rowNumber: at + 2 }));
    expect(read(long(...lines)).rows).toEqual(alone);
  });

  test('each get their own fault', () => {
    const lines = [{}, { COUNTRY: 'IND' }, { COUNTRY: 'IND' }];
    expect(read(long(...lines.map((line, at) => ({ ...line, YEAR: 2021 + at })))).found).toEqual([
      ['country_mismatch', 3, 'COUNTRY'],
      ['country_mismatch', 4, 'COUNTRY'],
    ]);
  });

  test('read the same when their cells are let go', () => {
    const table = () => long({ PERIOD: 'Jan' }, { PERIOD: 'Feb' }, { PERIOD: 'Q3' });
    const sheet = table();
    const onLineDone = ({ rows }, index) => (rows[index] = undefined);
    expect(read(sheet, { onLineDone })).toEqual(read(table()));
    expect(sheet.rows.filter(Boolean)).toHaveLength(1);
  });
});
