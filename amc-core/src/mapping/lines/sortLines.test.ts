import { findingKey } from '../../findings/finding';
import { readConsumption } from '../../reading/consumption/readConsumption';
import { READING_OPTIONS, registered } from '../../testing/mappedFiles';
import { readMapped } from '../readMapped';

const [A, B, C] = ['Amox 500 mg', 'Amox 250 mg', 'Amox 1 g'];
const OPTIONS = {
  ...READING_OPTIONS,
  year: 2023,
  sector: 'PRI',
  level: 'C',
  catalogue: { products: [A, B, C].map((label) => registered(label)), skippedLabels: ['Gauze'] },
};
const FIELDS = {
  Item: 'LABEL',
  Month: 'PERIOD',
  Qty: 'QUANTITY',
  From: 'SOURCE',
  Sector: 'SECTOR',
  ATC: 'ATC5',
  DDD: 'DDD',
  Land: 'COUNTRY',
};

function outcome({ rows, findings }) {
  const errors = findings.filter(({ severity }) => severity === 'error');
  if (errors.length > 0)
    return errors
      .map((one) => `${findingKey(one).replace('answer_needed.', '')} ${one.row}`)
      .join(', ');
  return rows.reduce(
    (sum, row) =>
      sum + row.levels.reduce((own, level) => own + (row.reportedDdd ?? row.packages)[level], 0),
    0,
  );
}

/** Lines are parted by slashes, and cells by commas. */
function sheetOf(text, more) {
  const cellOf = (cell) =>
    ({ A, B, C, Jan: '2023-01', Feb: '2023-02', Mar: '2023-03' })[cell] ?? cell;
  return {
    name: null,
    rows: text.split(' / ').map((line) => line.split(',').map(cellOf)),
    ...more,
  };
}

function read(text, { sheet, options, ...mapping } = {}) {
  const table = sheetOf(text, sheet);
  const columns = Object.fromEntries(
    table.rows[0].filter((name) => FIELDS[name]).map((name) => [FIELDS[name], name]),
  );
  return readMapped(
    [table],
    { columns, constants: {}, quantity_unit: 'packages', ...mapping },
    { ...OPTIONS, ...options },
  );
}

test.each([
  ['a product that equals its neighbours', 'Item,Qty / A,60 / B,40 / C,100', 200],
  ['a month that equals those before', 'Item,Month,Qty / A,Jan,10 / A,Feb,20 / A,Mar,30', 60],
  ['equal sales', 'Item,Month,Qty / A,Jan,10 / A,Jan,10 / B,Jan,5 / A,Jan,10 / A,Jan,10', 45],
  ['a customer called Total', 'Item,Customer,Qty / A,North,7 / A,Total Pharma,5 / B,North,1', 13],
  ['a pivot table', 'Item,Customer,Qty / A,North,30 / ,South,30 / B,North,5', 65],
  [
    'a pivot table with sums on top',
    'Item,Customer,Qty / A,,100 / ,North,60 / ,South,40 / B,,5 / ,North,5',
    105,
  ],
  [
    'subtotals without a month',
    'Item,Month,Qty / A,Jan,60 / A,Feb,40 / A,,100 / B,Jan,5 / B,,5',
    105,
  ],
  [
    'subtotals without a customer',
    'Item,Customer,Qty / A,X,60 / A,Y,40 / A,,100 / B,X,5 / B,,5',
    105,
  ],
  [
    'subtotals of months',
    'Item,Month,Qty / A,Jan,60 / B,Jan,40 / ,Jan,100 / A,Feb,1 / B,Feb,2 / ,Feb,3',
    103,
  ],
  [
    'nested headings',
    'Item,Month,Qty / Antibiotics,,107 / Penicillins,,100 / A,Jan,60 / B,Jan,40 / Others,,7 / C,Jan,7',
    107,
  ],
  ['headings in two columns', 'Item,Qty / Penicillins,100 / A,60 / B,40 / Others,7 / C,7', 107],
  ['bare sums', 'Item,Month,Qty / A,Jan,60 / A,Feb,40 / ,,100 / B,Jan,5 / ,,5 / ,,105', 105],
  ['a sum that alone speaks', 'Item,Qty / A,60 / A,40 / A,100 / B,5', 'subtotal 4'],
  ['all sources', 'Item,From,Qty / A,X,6 / A,Y,4 / B,X,1 / A,All sources,10 / B,All sources,1', 11],
  ['all months', 'Item,Month,Qty / A,Tous,10 / A,Jan,6 / A,Feb,4', 10],
  [
    'all sectors',
    'Item,Sector,Qty / A,PUB,6 / A,PRI,4 / A,Total,10',
    10,
    { options: { sector: undefined } },
  ],
  [
    'an area that is the whole',
    'Item,Area,Qty / A,England,10 / B,England,3 / A,X,6 / B,X,1 / A,Y,4 / B,Y,2',
    'total_value 2',
  ],
  ...[
    ['three levels of areas', ['Zed', 'R1', 'R2', 'a', 'b', 'c', 'd']],
    ['three levels in any order', ['a', 'R2', 'c', 'Zed', 'b', 'R1', 'd']],
    ['regions and districts', ['R1', 'a', 'b', 'R2', 'c', 'd']],
  ].flatMap(([name, areas]) => {
    const sold = {
      Zed: [100, 57],
      R1: [61, 25],
      R2: [39, 32],
      a: [35, 14],
      b: [26, 11],
      c: [30, 3],
      d: [9, 29],
    };
    const lines = ['A', 'B'].flatMap((item, at) =>
      areas.map((area) => `${item},${area},${sold[area][at]}`),
    );
    const text = ['Item,Area,Qty', ...lines].join(' / ');
    const asked = areas.flatMap((area, at) => (area.length > 1 ? `total_value ${at + 2}` : []));
    const answers = Object.fromEntries(
      ['zed', 'r1', 'r2'].map((area) => [`total:area:${area}`, 'subtotal']),
    );
    return [
      [name, text, asked.join(', ')],
      [`${name}, answered`, text, 157, { answers }],
    ];
  }),
  ...[
    ['levels 3', {}],
    [157, { answers: { 'file:levels:area': 'whole' } }],
  ].map((rest) => [
    'levels that do not nest',
    'Item,Area,Qty / A,Zed,100 / A,X,61 / A,Y,39 / A,a,55 / A,b,22 / A,c,23 / B,Zed,57 / B,X,25 / B,Y,32 / B,a,7 / B,b,41 / B,c,9',
    ...rest,
  ]),
  ...[
    ['total_value 2, twin_areas 6', {}],
    [157, { answers: { 'total:area:r1': 'subtotal', 'twin:total:area:c': 'once' } }],
    [157, { answers: { 'total:area:r1': 'subtotal', 'total:area:r2': 'subtotal' } }],
  ].map((rest) => [
    'a region with one district',
    'Item,Area,Qty / A,R1,61 / A,a,35 / A,b,26 / A,R2,39 / A,c,39 / B,R1,25 / B,a,14 / B,b,11 / B,R2,32 / B,c,32',
    ...rest,
  ]),
  [
    'the country among some regions',
    'Item,Area,Qty / A,Nepal,100 / A,X,30 / A,Y,9',
    'total_value 2',
  ],
  [
    'the subtotal of a single line, among others',
    'Item,Month,Qty / A,Jan,60 / A,Feb,40 / A,,100 / B,Jan,5 / B,Jan,5 / C,Jan,1 / C,Feb,2 / C,,3',
    'subtotal 6',
  ],
  ...[
    ['a sum that is hardly chance', 'A,1370 / A,2451 / A,3821', 'subtotal 4'],
    ['a round sum that may well be', 'A,1000 / A,2000 / A,3000', 6000 + 7712 + 9008],
  ].map(([name, run, expected]) => [
    name,
    `Item,Qty / ${run} / B,4001 / B,1200 / B,2511 / C,3001 / C,5002 / C,1005`,
    expected,
  ]),
  ...[
    ['MvT', '601', '101', 'line_value 2, line_value 3'],
    ['D/C', 'H', 'S', 'line_value 2, line_value 3'],
    ['Type', 'ci', 'si', 'line_value 2, line_value 3'],
    ['Type', 'TAB', 'CAP', 11],
    ['Way', 'OUT', 'IN', 'line_value 2, line_value 3'],
    ['Type', 'Invoice', 'Sales Order', 'line_value 3'],
    ['Pièce', 'FA001', 'BL001', 'line_value 3'],
    ['Pièce', 'BL002', 'BL001', 11],
    ['Ref', 'WH/OUT/01', 'WH/IN/01', 'line_value 3'],
    ['Version', 'Actual', 'Budget', 'line_value 3'],
    ['Data', 'Qty', 'Amount', 'line_value 3'],
  ].map(([header, first, second, expected]) => [
    `${first} and ${second} under ${header}`,
    `Item,${header},Qty / A,${first},9 / A,${second},2`,
    expected,
  ]),
  ['a total in Arabic', 'Item,Customer,Qty / A,X,6 / A,Y,4 / A,الإجمالي,10', 10],
  ['a rounded total', 'Item,Qty / A,60.3 / B,40.3 / Total,101', 100.6],
  ['a total that differs', 'Item,Qty / A,100 / B,40 / Grand total,190', 'total_differs 4'],
  ['a total of the last line alone', 'Item,Qty / A,100 / B,40 / Total,40', 'total_differs 4'],
  [
    'an unnamed total that differs',
    'Item,Month,Qty / A,Jan,100 / B,Jan,40 / ,,190',
    'total_differs 4',
  ],
  ['a total net of returns', 'Item,Type,Qty / A,Sale,100 / A,Sales return,10 / Total,,90', 90],
  [
    'a block under a repeated header',
    'Item,Qty / A,1 / B,2 / Item,Qty / A,1 / B,2 / C,9',
    'pasted 5',
  ],
  ['a second page', 'Item,Qty / A,1 / B,2 / Item,Qty / A,3 / B,2', 8],
  ['a hidden sheet', 'Item,Qty / A,1', 'hidden_sheet 2', { sheet: { isHidden: true } }],
  ['kinds of product', 'Item,Product type,Qty / A,Generic,1 / B,Brand,2', 3],
  [
    'unknown kinds of movement',
    'Item,Movement,Qty / A,Sale,9 / A,ZX,2 / A,Return to supplier,1',
    'line_value 3, line_value 4',
  ],
  [
    'an export among customers',
    'Item,Customer,Qty / A,Ram,9 / A,Sita,2 / A,Export,1',
    'line_value 4',
  ],
  ['a flag', 'Item,Cancelled,Qty / A,No,9 / A,Yes,2', 'line_value 3'],
  ['numbers of credit notes', 'Item,Doc no,Qty / A,INV-1,9 / A,CN-1,2', 'line_value 3'],
  [
    'a filter',
    'Item,Shop,Qty / A,X,9 / A,y,2 / A,Z,4',
    7,
    { filters: [{ column: 'Shop', values: { x: 'count', Y: 'subtract' }, others: 'drop' }] },
  ],
  [
    'a value that a filter lacks',
    'Item,Shop,Qty / A,X,9 / A,Z,4',
    'line_value 3',
    { filters: [{ column: 'Shop', values: { X: 'count' } }] },
  ],
  ['a ledger with types', 'Item,Type,Qty / A,Issue,-110 / A,Return,10 / B,Issue,-40', 140],
  ['a ledger without', 'Item,Qty / A,500 / A,-110 / B,-40', 'signs 3'],
  ['its answer', 'Item,Qty / A,500 / A,-110 / B,-40', 150, { answers: { signs: 'receipts' } }],
  [
    'that answer on plain sales',
    'Item,Qty / A,110 / B,40',
    'signs 2',
    { answers: { signs: 'returns' } },
  ],
  ['countries', 'Item,Land,Qty / A,Népal,1 / A,NP,2 / A,IND,4 / A,الهند,8', 3],
  ['other countries alone', 'Item,Land,Qty / A,India,4', 'country_mismatch 2'],
  ['countries of origin', 'Item,Country of origin,Qty / A,India,4 / B,Nepal,1', 5],
  [
    'DDD by country and class',
    'Country,Class,ATC,DDD / Nepal,Access,J01CA04,4 / India,Access,J01CA04,9 / Nepal,Watch,J01DD04,1',
    5,
  ],
])('%s', (_, text, expected, mapping = {}) => {
  const got = outcome(read(text, mapping));
  expect(got).toEqual(typeof expected === 'number' ? expect.closeTo(expected) : expected);
});

test('accounts for every line, also while a question is open', () => {
  const { account } = read(
    'Item,Month,Qty / A,Jan,5 / A,2022-01,7 / Gauze,Jan,2 / B,Jan, / Total,,20',
  );
  expect(account).toEqual({
    statedTotal: 20,
    sheets: [
      {
        sheet: null,
        headerRows: [1],
        rows: [2, 3, 4, 6],
        quantities: [5, 7, 2, 20],
        passed: new Map([
          [3, { part: 'filtered', reason: 'year' }],
          [4, { part: 'skipped', reason: 'skipped', label: 'Gauze' }],
          [6, { part: 'subtotal', reason: 'total' }],
        ]),
      },
    ],
  });
});

test('names the lines that are subtracted', () => {
  const { account } = read('Item,Type,Qty / A,Sale,9 / A,Return,2 / B,Sale,8 / B,Return,-1');
  expect(account.sheets[0].subtracted).toEqual(new Set([3, 5]));
});

test('our own layout asks about its hidden rows, pasted block and total', () => {
  const block = 'NPL,J01CA04,O,5 / NPL,J01DD04,P,7 / NPL,J01FA10,O,9';
  const sheet = sheetOf(`COUNTRY,ATC5,ROUTE_ADMIN,DDD / ${block} / ${block} / Total,,,50`, {
    hiddenRows: new Set([2]),
  });
  expect(outcome(readConsumption([sheet], OPTIONS))).toBe(
    'total_differs 8, pasted 5, hidden_rows 3',
  );
  const answers = {
    'file:total:8': 'lines',
    'file:pasted:5': 'leave_out',
    'file:hidden_rows': 'leave_out',
  };
  expect(outcome(readConsumption([sheet], { ...OPTIONS, answers }))).toBe(14);
});
