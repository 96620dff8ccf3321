import { findingKey } from '../../findings/finding';
import { readReferenceTable } from './readReferenceTable';
import { readReferenceWorkbook } from './readReferenceWorkbook';

const csv = (text) => [{ name: null, rows: text.split('\n').map((line) => line.split(',')) }];
const DDD = 'ATC5,ROA,DDD,DDD_UNIT';

test('fills in the level and classes of an ATC code', () => {
  expect(readReferenceTable('atc', csv('code,name\nj01,Antibacterials\nA07AA02,nystatin'))).toEqual(
    {
      columns: ['CODE', 'NAME'],
      findings: [],
      lines: [
        { code: 'J01', name: 'Antibacterials', level: 2, atc_class: null, am_class: null },
        { code: 'A07AA02', name: 'nystatin', level: 5, atc_class: 'A07AA', am_class: 'ATF' },
      ],
    },
  );
});

test('removes floating-point noise, and takes stored codes', () => {
  const reference = { unitCodes: ['MCG'], saltCodes: [], routeCodes: [] };
  const file = csv(`${DDD}\nJ01CA04,oral,0.30000000000000004,mcg`);
  expect(readReferenceTable('ddd', file, { reference }).lines).toEqual([
    { atc5: 'J01CA04', roa: 'O', salt: null, ddd: 0.3, ddd_unit: 'MCG', notes: null },
  ]);
});

test('names both rows of a repeated key', () => {
  const file = csv(`${DDD},SALT\nJ01CA04,O,1,G,\nJ01CA04,P,3,G,\nj01ca04,o,2,G,XXXX`);
  expect(readReferenceTable('ddd', file).findings).toMatchObject([
    { code: 'key_repeated', row: 4, params: { key: 'J01CA04 O', firstRow: 2, row: 4 } },
  ]);
});

test.each([
  ['ddd', `${DDD}\nJ01CA04,O,0,G`, 'number_invalid.not_positive', 'DDD'],
  ['ddd', `${DDD}\nJ01CA04,X,1,G`, 'route_invalid', 'ROA'],
  ['ddd', `${DDD}\nJ01CA04,O,1,ML`, 'unit_invalid', 'DDD_UNIT'],
  ['ddd', DDD, 'no_data.table', null],
  ['ddd', 'ATC5,ROA,DDD\nJ01CA04,O,1', 'column_missing', 'DDD_UNIT'],
  ['aware', 'ATC5,AWR\nJ01CA04,B', 'value_invalid', 'AWR'],
  ['aware', 'ATC5,ROUTE,AWR\nJ01XX01,P,R', 'column_missing.similar', 'ROA'],
  ['atc', 'CODE,NAME\nJ1,Wrong', 'atc_malformed.any_level', 'CODE'],
  ['atc', 'CODE,NAME,LEVEL\nJ01,Antibacterials,5', 'value_invalid.derived', 'LEVEL'],
  ['routes', 'CODE,NAME\n1/2,Half', 'value_invalid.code', 'CODE'],
  ['atc_changes', 'OLD_ATC,CHANGE,YEAR\nJ05AX12,SUPERSEDED,2021', 'value_missing', 'NEW_ATC'],
])('refuses the %s table %j as %s', (table, text, key, column) => {
  const { findings } = readReferenceTable(table, csv(text));
  expect(findings.map((finding) => [findingKey(finding), finding.column])).toEqual([[key, column]]);
});

test('names each reference sheet that a workbook lacks', () => {
  const { findings, indexYear } = readReferenceWorkbook(csv(DDD));
  expect(indexYear).toBeNull();
  expect(findings.map(findingKey)).toEqual(Array(8).fill('column_missing.sheet'));
});
