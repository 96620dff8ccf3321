import { calculateRows } from '../calculation/calculateRows';

import { checkRows } from '../checks/checkRows';
import { findDoubleCounts } from '../checks/findDoubleCounts';
import { checkPopulations } from '../figures/coverLines';
import { createReference } from '../reference/reference';
import { coveredLine, productRow, substanceRow } from '../testing/builders';
import { smallTables } from '../testing/smallIndex';
import { createFinding, findingKey, SEVERITIES } from './finding';
import methodTexts from './locales/method/en.json';
import readingTexts from './locales/reading/en.json';
import { FINDING_TEXTS } from './texts';

const faultyIndex = createReference({
  ...smallTables,
  atc: [...smallTables.atc, { ...smallTables.atc[0], code: 'J01CA', level: 4 }],
  units: smallTables.units.filter(({ unit }) => unit !== 'IU'),
  ddd: smallTables.ddd.map((line) =>
    line.atc5 === 'J02AA01' ? { ...line, ddd_unit: 'MCG' } : line,
  ),
  combinations: smallTables.combinations.map((line) => ({ ...line, ddd: 0 })),
  ddd_changes: [
    ...smallTables.ddd_changes,
    { ...smallTables.ddd_changes[0], year: 2001, old_unit: 'MU' },
  ],
});

const rows = [
  ...[
    {},
    {},

    { sector: 'GLO' },
    { levels: ['T', 'C'] },
    { packsize: 0 },
    { strengthUnit: 'MU' },
    { strengthUnit: 'IU' },
    { atc5: 'J02AA01', route: 'P' },
    { combination: 'unknown' },
    { combination: 'J01EE01_3' },
    { atc5: 'J01EE01', combination: 'J01EE01_3' },
    { atc5: 'J01XX05', salt: 'HIPP' },
    ...['J01CA99', 'J01XA03', 'J01DD04', 'J01XX05', 'J01EE01', 'Z99ZZ99', 'J05AX12'].map(
      (atc5) => ({ atc5 }),
    ),
  ].map((fields) => productRow(fields)),
  substanceRow({ atcVersion: 2018 }),
  substanceRow({ atcVersion: 2000 }),
  ...['J01XA03', 'J01XX01', 'J01CA'].map((atc5) => substanceRow({ atc5, route: '' })),
].map((row, index) => ({ ...row, rowNumber: index + 2 }));

const nothing = { lines: [], rows: [], sources: [] };
const stored = { ...nothing, lines: [{ ...coveredLine(), source: '' }] };
const findings = [
  ...calculateRows(rows, faultyIndex).findings,
  ...checkRows(rows),
  ...findDoubleCounts(rows, nothing),
  ...findDoubleCounts(rows, stored),
  ...checkPopulations([coveredLine({ population: null })]),
  createFinding('year_locked', {}, { year: 2023 }),
];

test("the method's findings and texts match one to one", () => {
  expect([...new Set(findings.map(findingKey))].sort()).toEqual(Object.keys(methodTexts).sort());
});

test('each finding fills every placeholder of its text', () => {
  for (const finding of findings) {
    const text = FINDING_TEXTS.en[findingKey(finding)];
    const names = [...text.matchAll(/{{(\w+)}}/g)].map(([, name]) => name);
    expect(Object.keys(finding.params)).toEqual(expect.arrayContaining(names));
  }
});

test('every code has a text, and no text is written twice', () => {
  const codes = new Set(Object.keys(FINDING_TEXTS.en).map((key) => key.split('.')[0]));
  // `line.<reason>` says why a line does not count.
  expect([...codes].sort()).toEqual([...Object.keys(SEVERITIES), 'line'].sort());
  expect(Object.keys(readingTexts).filter((key) => key in methodTexts)).toEqual([]);
});
