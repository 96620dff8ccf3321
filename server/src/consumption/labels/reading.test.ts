import { readFileSync } from 'node:fs';
import { createLabelReader } from '@amc-portal/amc-core';
import { describeWithShared, sharedPath } from '@amc-portal/tooling/sharedData';
import fc from 'fast-check';
import Papa from 'papaparse';
import { shippedTables } from '../../reference/editions/shipped/shippedTables';
import { sharedTables } from '../../testing/sharedTables';
import { RARER_CASES, COMMON_CASES, LIST_CASES } from '../../testing/tuningLabels';

const read = createLabelReader(shippedTables);
const SEEDED = { seed: 7, numRuns: 300 };

function inShort(reading) {
  const { confidence, atc5, route, strength, strengthUnit, volume, packsize } = reading;
  const perMl = reading.concentrationVolume;
  return [
    { unsure: '?', none: reading.isOutOfScope ? 'out' : 'none' }[confidence],
    ...[atc5, route, strength, strengthUnit, perMl && `/${perMl}`, volume && `${volume}ml`],
    ...[packsize && `x${packsize}`, reading.combination, reading.salt],
  ]
    .filter(Boolean)
    .join(' ');
}

const casesOf = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => line.split(' = '));
const misread = (reader, cases) =>
  cases
    .filter(([label, expected]) => inShort(reader(label)) !== expected)
    .map(([label, expected]) => `${label}: ${inShort(reader(label))}, not ${expected}`);
const LABELS = casesOf(COMMON_CASES).map(([label]) => label);

test('reads labels with the shipped tables', () => {
  expect(misread(read, [...casesOf(COMMON_CASES), ...casesOf(RARER_CASES)])).toEqual([]);
});

test('reads what registers and stock lists write', () => {
  expect(misread(read, casesOf(LIST_CASES))).toEqual([]);
});

test('takes a substance that the tables lack for no other', () => {
  const atc = shippedTables.atc.filter(({ name }) => name !== 'pefloxacin');
  const reading = createLabelReader({ ...shippedTables, atc })('Pefloxacin 400 mg tab x 10');
  expect(inShort(reading)).toBe('none');
});

describe("a file's other columns", () => {
  test.each([
    ['Amoxicillin 500 mg caps', { packsize: 100 }, 'J01CA04 O 500 MG x100'],
    ['Amoxicillin 500 mg caps x 20', { packsize: 100 }, '? J01CA04 O 500 MG x20'],
    ['Metronidazole 500 mg', { route: 'P', packsize: 1 }, 'J01XD01 P 500 MG x1'],
    ['Amoxicillin 250 mg/5 ml susp 60 ml', { packsize: 12 }, 'J01CA04 O 250 MG /5 60ml x12'],
    ['Amoxicillin 250 mg/5 ml susp', { volume: 60 }, 'J01CA04 O 250 MG /5 60ml x1'],
    ['Amoxicillin 250 mg/5 ml susp 60 ml', { packsize: 60 }, 'J01CA04 O 250 MG /5 60ml x1'],
    ['Amoxicillin 250 mg/5 ml susp', { packsize: 60 }, '? J01CA04 O 250 MG /5 60ml x1'],
    ['Amoxicillin 250 mg/5 ml susp 60 ml x 1', { packsize: 60 }, 'J01CA04 O 250 MG /5 60ml x1'],
    ['Amoxicillin 250 mg syrup 30 ml', { packsize: 30 }, '? J01CA04 O 250 MG /5 30ml x1'],
    ['Ofloxacin 200 mg/100 ml infusion', { packsize: 100 }, 'J01MA01 P 200 MG /100 100ml x1'],
    ['Ofloxacin 200 mg infusion', { packsize: 100 }, '? J01MA01 P 200 MG /100 100ml x1'],
    ['Amoxicillin 500 mg №20 tablets', {}, 'J01CA04 O 500 MG x20'],
    ['Amoxicillin 500 mg caps ¹20', {}, 'J01CA04 O 500 MG x20'],
    ['Amoxicillin caps 100', { strength: 250, strengthUnit: 'MG' }, 'J01CA04 O 250 MG x100'],
    ['Amoxicillin 500 mg caps x 9', { strength: 0.5, strengthUnit: 'G' }, 'J01CA04 O 500 MG x9'],
    ['Amoxicillin 500 mg caps x 9', { strength: 250, strengthUnit: 'MG' }, '? J01CA04 O 500 MG x9'],
    ['Amoxicillin 500 caps', { strength: 500, strengthUnit: 'MG' }, '? J01CA04 O 500 MG'],
    ['Co-amoxiclav tab x 14', { strength: 625, strengthUnit: 'MG' }, 'J01CR02 O 500 MG x14'],
    ['Zorbatex 250 mg tab x 6', { atc5: 'J01FA10' }, 'J01FA10 O 250 MG x6'],
  ])('%s with %j', (label, known, expected) => {
    expect(inShort(read(label, known))).toBe(expected);
  });
});

describe('the registry', () => {
  const product = (label, atc5, more = {}) => ({
    ...{ productId: label, label, atc5, route: 'O', strength: 500, strengthUnit: 'MG' },
    ...{ packsize: 10, concentrationVolume: null, volume: null, salt: null, combination: null },
    ...more,
  });
  const readKnown = createLabelReader(shippedTables, [
    product('Zorbatex 500', 'P01AB01'),
    product('Quelmar (co-amoxiclav) 625 tab', 'J01CR02'),
    product('Quelmar (co-amoxiclav) 625 tab', 'J01CR02', { packsize: 14 }),
    product('Brelin 500 mg tab', 'J01FA01', { salt: 'ESUC' }),
    product('Dovax 500 mg', 'J01CA04'),
    product('Dovax 250 mg', 'J01DB01'),
    product('Fenwick amoxicillin 500 mg', 'J01CA04'),
  ]);

  test('gives a product by its label, and a substance by its brand', () => {
    const cases = casesOf(`
ZORBATEX  500. = P01AB01 O 500 MG x10
Zorbatex 250 mg tab x 20 = P01AB01 O 250 MG x20
Zorbatex 500 mg/100 ml infusion = J01XD01 P 500 MG /100 100ml x1
Zorbatex gel 0.75% = out
Zorbatex Plus 250 mg tab x 20 = ? P01AB01 O 250 MG x20
Zorbatex-O 250 mg tab x 20 = ? P01AB01 O 250 MG x20
Quelmar (co-amoxiclav) 625 tab = ? J01CR02 O 500 MG x10
Quelmar 375 mg tab x 21 = J01CR02 O 250 MG x21
Brelin 250 mg tab x 20 = J01FA01 O 250 MG x20 ESUC
Brelin 125 mg/5 ml syrup 60 ml = J01FA01 O 125 MG /5 60ml x1
Dovax 125 mg tab x 10 = none
Fenwick 250 mg tab x 10 = none`);
    expect(misread(readKnown, cases)).toEqual([]);
  });

  test('tells products of one label apart by another column', () => {
    const label = 'Quelmar (co-amoxiclav) 625 tab';
    expect(readKnown(label).doubts).toEqual(['packsize']);
    expect(inShort(readKnown(label, { packsize: 14 }))).toBe('J01CR02 O 500 MG x14');
  });
});

describe('any text', () => {
  const words = fc.constantFrom(...LABELS.flatMap((label) => label.split(' ')));
  const jumble = fc.array(fc.oneof(words, words, fc.string({ unit: 'grapheme' })), {
    maxLength: 12,
  });

  test('gets a reading, which is sure only when complete', () => {
    fc.assert(
      fc.property(fc.constantFrom('', ...LABELS), jumble, (start, parts) => {
        const reading = read([start, ...parts].join(' '));
        const { confidence, doubts, reasons, strength, packsize, volume } = reading;
        expect(reasons).not.toEqual([]);
        expect(Object.values(reading)).not.toContain(NaN);
        if (confidence !== 'sure') return;
        expect(doubts).toEqual([]);
        expect(strength * packsize).toBeGreaterThan(0);
        expect(volume === null).toBe(reading.concentrationVolume === null);
      }),
      { ...SEEDED, numRuns: 1000 },
    );
  });

  test('reads alike in any case, spacing and accents', () => {
    const change = fc.constantFrom(
      (text) => text.toUpperCase(),
      (text) => text.toLowerCase(),
      (text) => text.normalize('NFD'),
      (text) => text.replaceAll('e', 'é'),
      (text) => ` ${text.replaceAll(' ', ' \t ')}\n`,
      (text) => text.replaceAll(' ', '\u00a0'),
      (text) => text.replace(/[/+]/g, ' $& '),
      (text) => text.replace(/(\d) ?(mg|ml)/gi, '$1 $2'),
      (text) => text.replace(/(\d) (mg|ml)/gi, '$1$2'),
    );
    fc.assert(
      fc.property(fc.constantFrom(...LABELS), fc.array(change), (label, changes) => {
        const changed = changes.reduce((text, apply) => apply(text), label);
        // At this length a label may have been cut off.
        fc.pre(label.length !== 30 && changed.length !== 30);
        expect(inShort(read(changed))).toBe(inShort(read(label)));
      }),
      SEEDED,
    );
  });

  // Work that grew with the square of the length would outlast the test's time limit.
  test.each(['a', '1', '1,', '1 000 ', '( ', 'mgx', '500/', 'é', 'tab'])(
    'of 100,000 times "%s" is no label',
    (junk) => {
      expect(read(junk.repeat(100_000)).confidence).toBe('none');
    },
  );
});

describeWithShared("WHO's full index", () => {
  const parse = (name, options = {}) =>
    Papa.parse(readFileSync(sharedPath(`data/${name}.csv`), 'utf8'), options).data;
  let tables;
  let readFull;
  beforeAll(() => {
    tables = sharedTables();
    readFull = createLabelReader(tables);
  });

  test("gives the same readings in WHO's own wording", () => {
    expect(misread(readFull, [...casesOf(RARER_CASES), ...casesOf(COMMON_CASES)])).toEqual([]);
  });

  test('has no substance that either table takes for another', () => {
    const substances = tables.atc.filter(
      ({ level, name }) => level === 5 && !/combinations|aminosalicyl|classified/.test(name),
    );
    const takenForAnother = (reader) =>
      substances
        .map(({ name }) => [name, reader(`${name} 500 mg`).substance])
        .filter(([name, found]) => found !== null && found !== name);

    expect(takenForAnother(readFull)).toEqual([]);
    expect(takenForAnother(read)).toEqual([]);
  });

  test("gives the sample's columns from its labels", () => {
    const lines = parse('samples/products-long', { header: true, skipEmptyLines: true });
    const products = [...new Map(lines.map((line) => [line.LABEL, line])).values()];
    const sure = products.filter(({ LABEL }) => readFull(LABEL).confidence === 'sure');
    const cases = sure.map((line) => [
      line.LABEL,
      inShort({
        ...{ atc5: line.ATC5, route: line.ROUTE_ADMIN, salt: line.SALT, volume: line.VOLUME },
        ...{ strength: line.STRENGTH, strengthUnit: line.STRENGTH_UNIT, packsize: line.PACKSIZE },
        ...{ concentrationVolume: line.CONCENTRATION_VOLUME, combination: line.COMBINATION },
      }),
    ]);

    // The sample has one vial that is wrongly entered as oral.
    expect(misread(readFull, cases)).toEqual([
      expect.stringMatching(/vial x 1: J01DD04 P 1 G x1, not J01DD04 O 1 G x1$/),
    ]);
    expect(sure.length / products.length).toBeGreaterThan(0.85);
  });
});
