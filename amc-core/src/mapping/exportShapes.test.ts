import { findingKey } from '../findings/finding';
import { FINDING_TEXTS } from '../findings/texts';
import { spanOf } from '../rows/months';
import { READING_OPTIONS, registered, sheetOf } from '../testing/mappedFiles';
import { keepMapping } from './completeness';
import { guessHeaderPlace, headerPlaces, signatureAt } from './headers';
import { proposeMapping } from './proposeMapping';
import { readMapped } from './readMapped';

const CAPS = 'Amox 500 mg caps x 10';
const SYRUP = 'Amox 250mg/5ml syrup 100 ml';
const LIQUID = { packsize: 1, strength: 250, concentrationVolume: 5, volume: 100 };
const catalogue = { products: [registered(CAPS), registered(SYRUP, LIQUID)], skippedLabels: [] };
const named = (name, ...rows) => ({ name, rows });

/** Reads by the proposal. Each sale is `2023 1-12: packages`. */
function read(table, { mapping: changes, ...given } = {}) {
  const sheets = Array.isArray(table[0]) ? [sheetOf(...table)] : table;
  const options = {
    ...READING_OPTIONS,
    sector: 'PUB',
    level: 'T',
    year: 2023,
    catalogue,
    ...given,
  };
  const proposed = proposeMapping(guessHeaderPlace(headerPlaces(sheets)), options, sheets).mapping;
  const mapping = { ...proposed, quantity_unit: proposed.quantity_unit ?? 'packages', ...changes };
  const file = readMapped(sheets, mapping, options);
  const errors = file.findings.filter(({ severity }) => severity === 'error');
  for (const finding of errors) {
    const placeholders = FINDING_TEXTS.en[findingKey(finding)].match(/(?<={{)\w+/g) ?? [];
    expect(Object.keys(finding.params)).toEqual(expect.arrayContaining(placeholders));
  }
  const sales = file.rows.map(({ year, months, packages }) => {
    const { first, last } = spanOf(months);
    return `${year} ${first === last ? first : `${first}-${last}`}: ${+packages.T.toFixed(6)}`;
  });
  const said = errors.map((one) => one.field?.replace('answers.', '') ?? findingKey(one));
  return { ...file, mapping, sales, said, outcome: said.length > 0 ? said : sales };
}
const outcome = (...given) => read(...given).outcome;
const inYear = (...amounts) => amounts.map((amount) => `2023 1-12: ${amount}`);

describe('which quantity', () => {
  test.each([
    ['Qty received', 'Qty consumed'],
    ['Gross qty', 'Net qty'],
    ['Qty in', 'Qty out'],
    ['Quantité reçue', 'Sorties'],
    ['Cantidad comprada', 'Cantidad'],
    ['الكمية الواردة', 'الكمية المصروفة'],
    ['Average consumption', 'Issued'],
    ['Inwards quantity', 'Outwards quantity'],
    ['Qty last year', 'Qty'],
    ['Qty to invoice', 'Qty delivered'],
  ])('"%s" gives way to "%s"', (...headers) => {
    expect(
      outcome([
        ['Item', ...headers],
        [CAPS, 50, 7],
      ]),
    ).toEqual(inYear(7));
  });

  test('two plausible columns are asked about, unless the mapping names one', () => {
    const rows = [
      ['Item', 'Issued', 'Consumed'],
      [CAPS, 50, 7],
    ];
    expect(outcome(rows)).toContain('quantity');
    expect(outcome(rows, { answers: { quantity: 'Consumed' } })).toEqual(inYear(7));
    const columns = { LABEL: 'Item', QUANTITY: 'Issued' };
    expect(outcome(rows, { mapping: { columns } })).toEqual(inYear(50));
  });

  test('free goods add, once that is said', () => {
    const rows = [
      ['Item', 'Qty', 'Bonus'],
      [CAPS, 50, 5],
      [SYRUP, '', 3],
    ];
    expect(outcome(rows)).toEqual(['free:bonus']);
    expect(outcome(rows, { answers: { 'free:bonus': 'add' } })).toEqual(inYear(55, 3));
    const mapping = { quantity_extras: ['Bonus'] };
    expect(outcome(rows, { mapping })).toEqual(inYear(55, 3));
    expect(outcome([...rows, [CAPS, 1, 'two']], { mapping })).toEqual(['number_invalid']);
    const wide = [
      ['Item', 'Jan', 'Jan free', 'Feb'],
      [CAPS, 50, 5, 7],
    ];
    expect(outcome(wide, { answers: { free: 'add' } })).toEqual(['2023 1: 55', '2023 2: 7']);
  });

  test('any measure with a month is that month, and what went out goes first', () => {
    const wide = (headers, given) =>
      outcome(
        [
          ['Item', ...headers],
          [CAPS, ...[1, 2, 4, 8].slice(0, headers.length)],
        ],
        given,
      );
    const months = (measure) => [`${measure} Jan`, `${measure} Feb`];
    const [first, second] = [
      ['2023 1: 1', '2023 2: 2'],
      ['2023 1: 4', '2023 2: 8'],
    ];
    expect(wide(months('Qty received'))).toEqual(first);
    expect(wide([...months('Qty received'), ...months('Qty issued')])).toEqual(second);
    expect(wide([...months('Qty received'), ...months('Qty shipped')])).toEqual(second);
    const rivals = [...months('Qty billed'), ...months('Qty shipped')];
    expect(wide(rivals)).toEqual(['measure']);
    expect(wide(rivals, { answers: { measure: 'qty shipped' } })).toEqual(second);
    const mapping = { columns: { LABEL: 'Item', QUANTITY: 'Sales Jan' } };
    expect(wide(months('Sales'), { mapping })).toEqual(['other_periods']);
    expect(wide(months('Sales'), { mapping, answers: { other_periods: 'all' } })).toEqual(first);
  });

  test('loose tablets add to boxes, in their own unit', () => {
    const rows = [
      ['Item', 'Boxes', 'Loose tablets'],
      [CAPS, 3, 5],
      [CAPS, '', 2],
    ];
    const key = 'second_unit:loose tablets';
    expect(outcome(rows)).toEqual([key]);
    expect(outcome(rows, { answers: { [key]: 'add' } })).toEqual(inYear(3, 0.5, 0.2));
    expect(outcome(rows, { mapping: { quantity_extras: ['Loose tablets'] } })).toEqual(
      inYear(3, 0.5, 0.2),
    );
    const loose = { columns: { LABEL: 'Item', QUANTITY: 'Loose tablets' }, quantity_unit: 'units' };
    expect(outcome(rows, { mapping: loose, answers: { 'second_unit:boxes': 'add' } })).toEqual(
      inYear(0.5, 3, 0.2),
    );
    const wide = [
      ['Item', 'Jan boxes', 'Jan loose', 'Feb boxes', 'Feb loose'],
      [CAPS, 3, 5, '', 2],
    ];
    expect(outcome(wide, { answers: { 'second_unit:units': 'add' } })).toEqual([
      '2023 1: 3',
      '2023 1: 0.5',
      '2023 2: 0.2',
    ]);
  });

  test('the same sale in two units asks nothing more', () => {
    const rows = [
      ['Item', 'Boxes', 'Tablets'],
      [CAPS, 3, 30],
    ];
    expect(outcome(rows, { answers: { quantity: 'Boxes' } })).toEqual(inYear(3));
  });

  test('a header alone is a file without data', () => {
    expect(outcome([['Item', 'Qty']])).toEqual(['no_data.year']);
  });

  test('a dash is no sale', () => {
    expect(
      outcome([
        ['Item', 'Jan', 'Feb'],
        [CAPS, ' – ', 4],
        ['Other', '-', '—'],
      ]),
    ).toEqual(['2023 1: 0', '2023 2: 4']);
  });
});

describe('units', () => {
  const table = (...lines) => [['Item', 'Unit', 'Qty'], ...lines];

  test.each([
    [CAPS, 'Boîte', 3, 3],
    [CAPS, 'caps.', 30, 3],
    [CAPS, 'أقراص', 30, 3],
    [CAPS, 'bottle', 3, 3],
    [CAPS, 'box of 100', 3, 30],
    [CAPS, 'strip of 5', 4, 2],
    [CAPS, 'grams', 15, 3],
    [SYRUP, 'Frasco', 3, 3],
    [SYRUP, 'ml', 250, 2.5],
    [SYRUP, 'litres', 2, 20],
    [SYRUP, 'bottle of 100', 3, 3],
    [SYRUP, 'kg', 1, 200],
  ])('%s in %s: %d are %d packages', (label, unit, quantity, packages) => {
    expect(outcome(table([label, unit, quantity]))).toEqual(inYear(packages));
  });

  test.each([
    [CAPS, 'ml'],
    [SYRUP, 'tablet'],
  ])('%s cannot be counted in %s', (label, unit) => {
    expect(outcome(table([label, unit, 5]))).toEqual(['unit_invalid.product']);
  });

  test('strips and unknown words are asked about, once each', () => {
    const rows = table([CAPS, 'box', 1], [CAPS, 'Strip', 4], [CAPS, 'strip', 6], [CAPS, 'drum', 2]);
    expect(outcome(rows)).toEqual(['unit:strip', 'unit:drum']);
    const answers = {
      'unit:strip': 'by_product',
      [`unit:strip:${CAPS.toLowerCase()}`]: '5',
      'unit:drum': 'packages',
    };
    expect(outcome(rows, { answers })).toEqual(inYear(1, 2, 3, 2));
  });

  test('an unmapped column of units is asked about, unless it agrees', () => {
    const mapping = { columns: { LABEL: 'Item', QUANTITY: 'Qty' } };
    const rows = table([CAPS, 'box', 1], [CAPS, 'tab', 20]);
    expect(outcome(rows, { mapping })).toEqual(['unit_column:unit']);
    expect(outcome(rows, { mapping, answers: { 'unit_column:unit': 'heed' } })).toEqual(
      inYear(1, 2),
    );
    expect(outcome(rows.slice(0, 2), { mapping })).toEqual(inYear(1));
  });

  test('units under any header, or in that of the quantity', () => {
    expect(
      outcome([
        ['Item', 'Measure', 'Qty'],
        [CAPS, 'tabs', 20],
        [SYRUP, 'ml', 300],
      ]),
    ).toEqual(inYear(2, 3));
    expect(
      outcome([
        ['Item', 'Qty (grams)'],
        [CAPS, 2],
      ]),
    ).toEqual(inYear(0.4));
    const rows = [
      ['Item', "Packs ('000)"],
      [CAPS, 2],
    ];
    expect(outcome(rows)).toEqual(['thousands']);
    expect(outcome(rows, { answers: { thousands: '1000' } })).toEqual(inYear(2000));
  });

  test('liquids in millilitres', () => {
    const rows = [
      ['Item', 'Qty'],
      [CAPS, 30],
      [SYRUP, 700],
    ];
    expect(outcome(rows, { mapping: { quantity_unit: 'units_and_ml' } })).toEqual(inYear(3, 7));
    const mapping = { quantity_unit: 'units' };
    expect(outcome(rows, { mapping })).toEqual(['liquids']);
    expect(outcome(rows, { mapping, answers: { liquids: 'ml' } })).toEqual(inYear(3, 7));
  });

  test("a pack size that is the bottle's volume counts once", () => {
    const sized = (size) =>
      read([
        ['Item', 'Pack size', 'Boxes'],
        [SYRUP, size, 2],
      ]);
    expect(sized(100).rows).toMatchObject([{ packsize: 1, volume: 100 }]);
    expect(sized(60).said).toEqual([expect.stringMatching(/^pack_of_liquid/)]);
  });

  test('one label with two sizes is two products, in a later file too', () => {
    const rows = [
      ['Item', 'Pack size', 'Boxes'],
      ['New 500 mg', 10, 1],
      ['New 500 mg', 20, 1],
    ];
    const labels = ['New 500 mg x 10', 'New 500 mg x 20'];
    expect(read(rows).labels.map(({ label }) => label)).toEqual(labels);
    const products = labels.map((label) => registered(label));
    const later = read([rows[0], rows[2]], { catalogue: { products, skippedLabels: [] } });
    expect(later.rows).toMatchObject([{ label: labels[1] }]);
  });
});

describe('layout', () => {
  const stacked = (year) => [
    ['Invented sales'],
    ['Item', `Jan ${year}`, '', `Feb ${year}`, ''],
    ['', 'Qty', 'Value', 'Qty', 'Value'],
    [CAPS, 3, 90, 4, 120],
  ];

  test('months over quantity and value, recognised in the next year', () => {
    const { sales, mapping, table } = read(stacked(2023));
    expect(sales).toEqual(['2023 1: 3', '2023 2: 4']);
    expect(mapping).toMatchObject({ header_row: 2, header_rows: 2 });
    expect(signatureAt({ sheet: sheetOf(...stacked(2024)), index: 1 })).toBe(signatureAt(table));
  });

  test('years over months over quantity and value', () => {
    const rows = [
      ['', 2022, '', '', '', 2023, ''],
      ['', 'nov.', '', 'déc.', '', 'janv.', ''],
      ['Produit', 'Qté', 'Montant', 'Qté', 'Montant', 'Qté', 'Montant'],
      [CAPS, 1, 9, 2, 18, 3, 27],
    ];
    expect(outcome(rows, { year: undefined })).toEqual(['2022 11: 1', '2022 12: 2', '2023 1: 3']);
  });

  test('a merged heading ends where its merge does', () => {
    const rows = [
      ['Item', 'Received', '', 'Issued', '', ''],
      ['Item', 'Qty', 'Value', 'Qty', 'Value', 'Price'],
      [CAPS, 9, 90, 4, 40, 10],
    ];
    const merges = [1, 3].map((left) => ({ top: 0, bottom: 0, left, right: left + 1 }));
    const { sales, table } = read([{ name: 'Stock', rows, merges }]);
    expect([sales, table.headers.at(-1)]).toEqual([inYear(4), 'Price']);
  });

  test('a row of units says what is counted', () => {
    expect(
      outcome([
        ['Item', 'Qty', 'Value'],
        ['', '(tablets)', 'USD'],
        [CAPS, 30, 7],
      ]),
    ).toEqual(inYear(3));
  });

  test("a name on a group's first line holds for the group, but not in a flat list", () => {
    const rows = [
      ['Item', 'Customer', 'Qty'],
      [CAPS, 'North', 3],
      ['', 'South', 4],
    ];
    expect(outcome(rows)).toEqual(inYear(3, 4));
    expect(outcome([...rows, [CAPS, 'East', 11]])).toEqual(['value_missing']);
  });

  const month = (name, quantity) => named(name, ['Item', 'Qty'], [CAPS, quantity]);

  test('a sheet for each month, beside their sums', () => {
    const sheets = [
      month('Summary', 6),
      month('Jan', 1),
      month('Ventes févr.', 2),
      month('Mar', 3),
      month('Q1', 6),
    ];
    expect(outcome(sheets)).toEqual(['2023 1: 1', '2023 2: 2', '2023 3: 3']);
  });

  test('sheets that are named by numbers', () => {
    const sheets = (...names) => names.map((name, at) => month(name, at + 1));
    const months = ['2023 1: 1', '2023 2: 2'];
    for (const names of [
      ['M01', 'M02'],
      ['2023-01', '2023-02'],
      ['01 Jan', '02 Feb'],
    ])
      expect(outcome(sheets(...names))).toEqual(months);
    for (const names of [
      ['01', '02'],
      ['1', '2'],
      ['P1', 'P2'],
      ['01-23', '02-23'],
    ]) {
      expect(outcome(sheets(...names))).toEqual(['sheet_numbers']);
      expect(outcome(sheets(...names), { answers: { sheet_numbers: 'month' } })).toEqual(months);
    }
    const answered = (sheet_numbers) => outcome(sheets('1', '2'), { answers: { sheet_numbers } });
    expect(answered('quarter')).toEqual(['2023 1-3: 1', '2023 4-6: 2']);
    expect(answered('other')).toEqual(['sheet:2']);
  });

  test('a pivot table with one measure under each month', () => {
    const rows = [
      ['', 'January 2023', 'February 2023', 'Total'],
      ['Product', 'Qty Invoiced', 'Qty Invoiced', 'Qty Invoiced'],
      [CAPS, 6, 4, 10],
    ];
    expect(outcome(rows)).toEqual(['2023 1: 6', '2023 2: 4']);
  });

  test('a month whose sheet or column cannot be read does not go missing', () => {
    expect(outcome([month('Jan', 1), named('Feb', ['Item', 'Number'], [CAPS, 2])])).toEqual([
      'file:sheet:feb',
    ]);
    const wide = (header) =>
      outcome([
        ['Item', 'Set', header, 'Nov'],
        [CAPS, 1, 2, 4],
      ]);
    expect(wide('Okt')).toEqual(['period_invalid']);
    expect(wide('Out')).toEqual(['2023 9: 1', '2023 10: 2', '2023 11: 4']);
  });

  test('another sheet with the same headers is asked about', () => {
    const sheets = [month('North', 1), month('South', 2)];
    expect(outcome(sheets)).toEqual(['sheet:south']);
    expect(outcome(sheets, { answers: { 'sheet:south': 'count' } })).toEqual(inYear(1, 2));
    expect(outcome(sheets, { answers: { 'sheet:south': 'leave_out' } })).toEqual(inYear(1));
  });
});

describe('periods', () => {
  const wide = [
    ['Item', 'Nov', 'Dec', 'Jan'],
    [CAPS, 1, 2, 3],
  ];
  const across = ['2022 11: 1', '2022 12: 2', '2023 1: 3'];

  test('months across a new year take their years from the title, or are asked about', () => {
    expect(outcome([['Sales in 2022/23'], ...wide])).toEqual(across);
    expect(outcome(wide)).toEqual(['file:first_year:2023']);
    expect(outcome(wide, { answers: { 'file:first_year:2023': '2022' } })).toEqual(across);
  });

  test('a few lines in the order of a fiscal year', () => {
    const lines = (...months) => [
      ['Item', 'Month', 'Qty'],
      ...months.map((month) => [CAPS, month, 1]),
    ];
    const key = 'file:first_year:2023';
    expect(outcome(lines('Apr', 'Oct', 'Feb'))).toEqual([key]);
    expect(outcome(lines('Apr', 'Oct', 'Feb'), { answers: { [key]: '2022' } })).toEqual([
      '2022 4: 1',
      '2022 10: 1',
      '2023 2: 1',
    ]);
    expect(outcome(lines('Oct', 'Apr', 'Feb'))).toEqual(['2023 10: 1', '2023 4: 1', '2023 2: 1']);
    const two = [...lines('Oct', 'Feb'), [SYRUP, 'Apr', 2], [SYRUP, 'Oct', 3], [SYRUP, 'Feb', 4]];
    expect(outcome(two, { answers: { [key]: '2023' } })).toEqual([
      '2023 10: 1',
      '2024 2: 1',
      '2023 4: 2',
      '2023 10: 3',
      '2024 2: 4',
    ]);
  });

  test('a series of weeks or days that covers a part of a month says so', () => {
    const partial = (...periods) =>
      read([['Item', 'Period', 'Qty'], ...periods.map((period, at) => [CAPS, period, 7 + at])])
        .findings.filter(({ code }) => code === 'part_month')
        .map(({ params }) => params.month);
    const weeks = (...numbers) => partial(...numbers.map((week) => `2023-W${week}`));
    const days = (...numbers) => partial(...numbers.map((day) => `2023-03-${day}`));
    // The Thursdays of January 2023 are in weeks 1 to 4.
    expect(weeks(1, 2, 3, 4)).toEqual([]);
    expect(weeks(1, 2, 3, 4, 5)).toEqual(['2023-02']);
    expect(days(1, 2, 3, 6, 7, 8, 9, 10)).toEqual(['2023-03']);
    expect(days(2, 5, 9, 14, 17)).toEqual([]);
  });

  test('the months and quarters of a fiscal year, in lines', () => {
    const table = (...periods) => [
      ['Item', 'Fiscal year', 'Period', 'Qty'],
      ...periods.map((period, at) => [CAPS, '2022-23', period, at + 1]),
    ];
    expect(outcome(table('Nov', 'Dec', 'Jan'))).toEqual(across);
    expect(outcome(table('Q1', 'Q4'))).toEqual(['fiscal_start', 'fiscal_numbers']);
    const answers = { fiscal_start: '7', fiscal_numbers: 'fiscal' };
    expect(outcome(table('Q1', 'Q4'), { answers })).toEqual(['2022 7-9: 1', '2023 4-6: 2']);
  });

  test("a fiscal year's total counts for the year that is named, in this file alone", () => {
    const rows = [
      ['Item', 'Year', 'Qty'],
      [CAPS, '2022/23', 5],
    ];
    expect(outcome(rows)).toEqual(['file:fiscal_total:2022/23']);
    const answers = { 'file:fiscal_total:2022/23': '2023', liquids: 'ml' };
    const { sales, mapping } = read(rows, { mapping: { answers } });
    expect(sales).toEqual(inYear(5));
    expect(keepMapping(mapping, {}).mapping.answers).toEqual({ liquids: 'ml' });
  });

  test('a week goes to the month of its Thursday', () => {
    const weeks = (...texts) =>
      read([['Item', 'Week', 'Qty'], ...texts.map((text) => [CAPS, text, 1])]);
    // 26 January, 2 February and 1 June 2023 are Thursdays.
    const { sales, rows } = weeks(4, '2023-W05', 202322);
    expect(sales).toEqual(['2023 1: 1', '2023 2: 1', '2023 6: 1']);
    expect(rows.map(({ lineMark }) => lineMark)).toEqual(['W4', 'W5', 'W22']);
    expect(weeks(53).said).toEqual(['period_invalid']);
  });

  test.each([2080, 1445, 2566, 2015])('the year %d is asked about', (year) => {
    const rows = [
      ['Item', 'Year', 'Qty'],
      [CAPS, year, 5],
      [CAPS, 2023, 1],
    ];
    const key = `file:calendar:${year}`;
    expect(outcome(rows)).toEqual([key]);
    expect(outcome(rows, { answers: { [key]: '2023' } })).toEqual(inYear(5, 1));
    expect(outcome(rows, { answers: { [key]: 'leave_out' } })).toEqual(inYear(1));
  });

  test("another calendar's months are never given one of our years", () => {
    const rows = [
      ['Item', 'Month', 'Qty'],
      [CAPS, '1445/03', 5],
    ];
    const key = 'file:calendar_months:1445';
    expect(outcome(rows, { answers: { [key]: '2023' } })).toEqual([key]);
  });

  test('Levantine, Egyptian and Maghrebi months', () => {
    const rows = [
      ['الصنف', 'كانون الثاني', 'فبراير', 'أفريل', 'غشت', 'تشرين أول'],
      [CAPS, 1, 2, 4, 8, 10],
    ];
    expect(outcome(rows)).toEqual([1, 2, 4, 8, 10].map((month) => `2023 ${month}: ${month}`));
  });
});
