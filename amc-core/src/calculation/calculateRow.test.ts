import fc from 'fast-check';
import { createReference } from '../reference/reference';
import { productRow, substanceRow } from '../testing/builders';
import { smallIndex, smallTables } from '../testing/smallIndex';
import { calculateProduct, calculateRow, dddOfRecord } from './calculateRow';

const pack = (atc5, route, strength, strengthUnit, packsize, more = {}) =>
  productRow({ atc5, route, strength, strengthUnit, packsize, ...more });
const syrup = { concentrationVolume: 5, volume: 100 };
const indexWith = (tables) => createReference({ ...smallTables, ...tables });

describe('DDD per package', () => {
  test.each([
    ['tablets', pack('J01CA04', 'O', 500, 'MG', 100), 100 / 3],
    ['a syrup', pack('J01CA04', 'O', 250, 'MG', 1, syrup), 10 / 3],
    ['MU converted to grams', pack('J01CE01', 'P', 1, 'MU', 50), 25 / 3],
    ['MIU as MU', pack('J01CE01', 'P', 1, 'MIU', 50), 25 / 3],
    ['IU converted to grams', pack('J01CE08', 'P', 1_200_000, 'IU', 1), 0.2],
    ['grams where MU could be converted', pack('J01CE01', 'P', 3.6, 'G', 1), 1],
    ['a dose in MU', pack('J01XB01', 'P', 1, 'MU', 10), 10 / 9],
    ['IU against a dose in MU', pack('J01XB01', 'P', 4_500_000, 'IU', 2), 1],
    ['a dose in MG', pack('J02AA01', 'P', 0.07, 'G', 1), 2],
    ['combined tablets', pack('J01EE01', 'O', 2, 'UD', 10, { combination: 'J01EE01_3' }), 5],
    [
      'a combined syrup',
      pack('J01EE01', 'O', 1, 'UD', 1, { combination: 'J01EE01_2', ...syrup }),
      2.5,
    ],
    [
      'a combination in grams',
      pack('J01CE30', 'P', 1800, 'MG', 1, { combination: 'J01CE30_1' }),
      0.5,
    ],
    ['a salt with its own dose', pack('J01FA01', 'O', 400, 'MG', 100, { salt: 'ESUC' }), 20],
    ['the default salt', pack('J01FA01', 'O', 400, 'MG', 100), 40],
    ['a superseded code', pack('J05AX12', 'O', 50, 'MG', 30), 30],
  ])('of %s', (_, row, expected) => {
    expect(calculateRow(row, smallIndex).dddPerUnit).toBeCloseTo(expected, 12);
  });

  test('keeps each step of the calculation', () => {
    expect(calculateProduct(pack('J01CE01', 'P', 1, 'MU', 50), smallIndex)).toMatchObject({
      content: { value: 50, unit: 'MU' },
      dose: { value: 3.6, unit: 'G' },
      factor: 0.6,
    });
  });

  test('scales a conversion that is listed between other units of the families', () => {
    const conversions = [
      { ...smallTables.conversions[0], unit_from: 'IU', unit_to: 'MG', factor: 0.0006 },
    ];
    const result = calculateRow(pack('J01CE01', 'P', 6, 'MU', 1), indexWith({ conversions }));
    expect(result.dddPerUnit).toBeCloseTo(1, 12);
  });

  test('is the same in MG and G, and grows in step with the pack size', () => {
    const whole = fc.integer({ min: 1, max: 5000 });
    fc.assert(
      fc.property(
        whole,
        whole,
        whole,
        whole,
        (milligrams, packsize, concentrationVolume, volume) => {
          const liquid = { concentrationVolume, volume };
          const many = calculateRow(
            pack('J01CA04', 'O', milligrams, 'MG', packsize, liquid),
            smallIndex,
          );
          const one = calculateRow(
            pack('J01CA04', 'O', milligrams / 1000, 'G', 1, liquid),
            smallIndex,
          );
          const byHand = (milligrams * volume) / (1500 * concentrationVolume);
          expect(one.dddPerUnit / byHand).toBeCloseTo(1, 12);
          expect(many.dddPerUnit / byHand / packsize).toBeCloseTo(1, 12);
        },
      ),
      { seed: 1 },
    );
  });
});

describe('a row without a DDD', () => {
  test.each([
    ['a code outside the index', { atc5: 'J01CA99', combination: 'nonsense' }, 'atc_unknown'],
    ['an unknown combination', { combination: 'J01CA04_1' }, 'combination_unknown'],
    ["another substance's combination", { combination: 'J01EE01_3' }, 'combination_mismatch'],
    [
      "another route's combination",
      { atc5: 'J01EE01', route: 'P', combination: 'J01EE01_3' },
      'combination_mismatch',
    ],
    ['another route, though also empty', { atc5: 'J01DD04', packsize: 0 }, 'no_ddd'],
    ['another salt', { salt: 'ESUC' }, 'no_ddd'],
    ['a missing salt', { atc5: 'J01XX05' }, 'no_ddd'],
    ['the ATC placeholder', { atc5: 'Z99ZZ99' }, 'no_ddd'],
    ['both placeholders', { atc5: 'Z99ZZ99', combination: 'Z99ZZ99_99' }, 'no_ddd'],
    ['the combination placeholder', { combination: 'Z99ZZ99_99' }, 'no_ddd'],
    [
      'no strength, though also in the wrong unit',
      { strength: 0, strengthUnit: 'UD' },
      'zero_content',
    ],
    ['a volume of 0', { concentrationVolume: 0, volume: 100 }, 'zero_content'],
    ['one volume only', { volume: 100 }, 'zero_content'],
    ['mass against a dose in MU', { atc5: 'J01XB01', route: 'P' }, 'unit_mismatch'],
    ['MU without a conversion', { strengthUnit: 'MU' }, 'unit_mismatch'],
    [
      'UD where only MU converts',
      { atc5: 'J01CE01', route: 'P', strengthUnit: 'UD' },
      'unit_mismatch',
    ],
  ])('is left out for %s', (_, fields, leftOut) => {
    const row = productRow(fields);
    const result = calculateRow(row, smallIndex);
    expect(result).toMatchObject({ leftOut, dddPerUnit: null, factor: null });
    expect(dddOfRecord(row, result, 'C')).toBeNull();
  });

  test('gets no conversion against its listed direction', () => {
    const index = indexWith({ conversions: [{ ...smallTables.conversions[0], atc5: 'J01XB01' }] });
    expect(calculateRow(pack('J01XB01', 'P', 150, 'MG', 1), index).leftOut).toBe('unit_mismatch');
  });

  test.each(['MG', 'G'])('gets no scale when the unit table lacks %s', (missing) => {
    const index = indexWith({ units: smallTables.units.filter(({ unit }) => unit !== missing) });
    expect(calculateRow(productRow(), index).leftOut).toBe('unit_mismatch');
  });

  test('is never divided by a dose of 0', () => {
    const index = indexWith({ ddd: smallTables.ddd.map((line) => ({ ...line, ddd: 0 })) });
    expect(calculateRow(productRow(), index).leftOut).toBe('no_ddd');
  });
});

describe('classes and AWaRe groups', () => {
  test.each([
    ['J01XX01', 'O', 'ATB', 'Watch'],
    ['J01XX01', 'P', 'ATB', 'Reserve'],
    ['J01CA01', 'P', 'ATB', 'Access'],
    ['J01XX05', 'O', 'ATB', 'Unclassified'],
    ['P01AB01', 'O', 'ATB', 'Unclassified'],
    ['J04AB02', 'O', 'ATT', null],
    ['J04BA02', 'O', 'NC', null],
    ['A07AA02', 'O', 'ATF', null],
  ])('%s by %s is %s and %s', (atc5, route, amClass, aware) => {
    expect(calculateRow(productRow({ atc5, route }), smallIndex)).toMatchObject({ amClass, aware });
  });

  test("a route's own line outranks the line for every route", () => {
    const aware = [{ atc5: 'J01XX01', roa: null, awr: 'A' }, ...smallTables.aware];
    expect(calculateRow(productRow({ atc5: 'J01XX01' }), indexWith({ aware })).aware).toBe('Watch');
  });
});

describe('a substance row of 300 DDD', () => {
  const dddOf = (fields, index = smallIndex) => {
    const row = substanceRow(fields);
    return dddOfRecord(row, calculateRow(row, index), 'C');
  };

  test('is restated only when counted before a change', () => {
    expect(dddOf({ atcVersion: 2018 })).toBeCloseTo(200, 12);
    expect(dddOf({ atcVersion: 2019 })).toBe(300);
  });

  test('takes the old dose from the earliest later change', () => {
    const [latest] = smallTables.ddd_changes;
    const earlier = { ...latest, year: 2010, old_ddd: 500, old_unit: 'MG', new_ddd: 1 };
    const index = indexWith({ ddd_changes: [latest, earlier] });
    expect(dddOf({ atcVersion: 2009 }, index)).toBeCloseTo(100, 12);
    expect(dddOf({ atcVersion: 2010 }, index)).toBeCloseTo(200, 12);
  });

  test('stands with a combination code', () => {
    const index = indexWith({ ddd_changes: [{ ...smallTables.ddd_changes[0], atc5: 'J01EE01' }] });
    expect(dddOf({ atc5: 'J01EE01', combination: 'J01EE01_3', atcVersion: 2018 }, index)).toBe(300);
  });

  const [change] = smallTables.ddd_changes;
  const index = indexWith({
    atc: [...smallTables.atc, { code: 'J01DD', name: 'Cephalosporins', level: 4 }],
    ddd_changes: [change, { ...change, atc5: 'J01XX01' }],
  });

  test.each([
    [{ atc5: 'J01EE01' }, 300, 'Access'],
    [{ atc5: 'J01EE01', route: '', combination: 'J01EE01_3' }, 300, 'Access'],
    [{ atc5: 'J01DD04' }, 300, 'Watch'],
    [{ atc5: 'J01DD' }, 300, 'Unknown'],
    [{ atc5: 'J01XB01', route: 'I' }, 300, 'Reserve'],
    [{ atc5: 'J01XA03', route: '' }, 300, 'Unclassified'],
    // Its only route went from 1 g to 1.5 g.
    [{ route: '' }, 200, 'Access'],
    // One of its two routes changed.
    [{ atc5: 'J01XX01', route: '' }, 300, 'Unknown'],
    [{ salt: 'ESUC' }, null, 'Access'],
    [{ atc5: 'J01CA99' }, null, 'Unclassified'],
    [{ atc5: 'J01ZZ' }, null, 'Unknown'],
  ])('of 2018 with %j counts %s, as %s', (fields, ddd, aware) => {
    const row = { ...fields, atcVersion: 2018 };
    expect(dddOf(row, index)).toEqual(ddd && expect.closeTo(ddd, 9));
    expect(calculateRow(substanceRow(row), index).aware).toBe(aware);
  });
});

describe('superseded codes', () => {
  const change = (old_atc, new_atc, kind = 'SUPERSEDED') => ({
    old_atc,
    new_atc,
    change: kind,
    year: 2020,
    name: null,
  });
  const index = indexWith({
    atc_changes: [
      change('J01ZZ01', 'J01ZZ02'),
      change('J01ZZ02', 'J01CA04'),
      change('J01CA04', 'J01DD04'),
      change('J01ZZ03', 'J01ZZ04'),
      change('J01ZZ04', 'J01ZZ03'),
      change('J01ZZ05', 'J01CA04', 'SPLIT'),
    ],
  });

  test.each([
    ['are followed to the first code in the index', 'J01ZZ01', 'J01CA04', null],
    ['stay while they are in the index', 'J01CA04', 'J01CA04', null],
    ['stay when they run in a circle', 'J01ZZ03', 'J01ZZ03', 'atc_unknown'],
    ['do not include split codes', 'J01ZZ05', 'J01ZZ05', 'atc_unknown'],
  ])('%s', (_, given, atc5, leftOut) => {
    expect(calculateRow(productRow({ atc5: given }), index)).toMatchObject({ atc5, leftOut });
  });
});

test('a level that makes no record has no DDD, and returns subtract', () => {
  const row = productRow({ levels: ['C', 'H'] }, { T: 3, C: 6, H: -3 });
  const result = calculateRow(row, smallIndex);
  expect(dddOfRecord(row, result, 'T')).toBeNull();
  expect(dddOfRecord(row, result, 'H')).toBeCloseTo(-100, 12);
});
