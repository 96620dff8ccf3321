import { atcPrefix, keyOfLine, TABLE_NAMES } from '@amc-portal/amc-core';
import { describeWithShared } from '@amc-portal/tooling/sharedData';
import Papa from 'papaparse';
import { sharedText } from '../../../testing/sharedTables';
import { shippedTables } from './shippedTables';

test('every dose and group has its substance, and every substance its ancestors', () => {
  const codes = new Set(shippedTables.atc.map(({ code }) => code));
  const { ddd, aware, combinations, conversions } = shippedTables;
  const wanted = [...ddd, ...aware, ...combinations, ...conversions]
    .filter(({ atc5 }) => atc5 !== 'Z99ZZ99')
    .flatMap(({ atc5 }) => [atc5, ...[1, 2, 3, 4].map((level) => atcPrefix(atc5, level))]);
  expect(wanted.filter((code) => !codes.has(code))).toEqual([]);
});

test.each(TABLE_NAMES)('no key of %s is repeated', (table) => {
  const keys = shippedTables[table].map((line) => keyOfLine(table, line));
  expect(new Set(keys).size).toBe(keys.length);
});

describeWithShared("the shipped tables against WHO's", () => {
  const readTheirs = (table) =>
    Papa.parse(sharedText(`reference/${table}`), {
      header: true,
      skipEmptyLines: true,
      transformHeader: (name) => name.toLowerCase(),
      // The placeholder's class is no class.
      transform: (value) => (value === 'Z99' ? '' : value),
    }).data;

  // Both ways: a missing route, salt or group would change figures as surely as a wrong value.
  test.each([
    ['atc', 'code name level atc_class am_class'],
    ['ddd', 'atc5 roa salt ddd ddd_unit'],
    ['aware', 'atc5 roa awr'],
    ['combinations', 'comb_code atc5 route ddd ddd_unit'],
    ['conversions', 'atc5 roa salt unit_from unit_to factor'],
    ['units', 'unit unit_family base_conv use_packsize use_strength use_packcontent'],
    ['salts', 'code name atc5'],
    ['routes', 'code name'],
    ['ddd_changes', 'atc5 roa year old_ddd old_unit new_ddd new_unit'],
    ['atc_changes', 'old_atc new_atc change year name'],
  ])('have the same %s', (table, fields) => {
    const asCell = (value) => (typeof value === 'boolean' ? Number(value) : value);
    const valuesOf = (line) =>
      fields
        .split(' ')
        .map((field) => asCell(line[field]))
        .join('|');
    expect(shippedTables[table].map(valuesOf).sort()).toEqual(
      readTheirs(table).map(valuesOf).sort(),
    );
  });

  test('count the same doses as base, and have no other note', () => {
    const noteOf = (line) => `${line.atc5} ${line.roa} ${line.notes}`;
    const ofBase = readTheirs('ddd').filter(({ notes }) => notes === 'base');
    expect(shippedTables.ddd.filter(({ notes }) => notes).map(noteOf)).toEqual(ofBase.map(noteOf));
  });

  test('have the same ingredients, strengths and millilitres in each unit dose', () => {
    const contentOf = (parts, ml) => [
      ...parts.map((part) => {
        const [, amount, unit] = /([\d.]+) ?(mg|g|MU)?/.exec(part);
        const size = Number((amount * (unit === 'g' ? 1000 : 1)).toPrecision(9));
        return [/[a-z]{5,}/.exec(part)[0], size, unit === 'MU'];
      }),
      ml,
    ];
    const mlIn = (text) => Number(/([\d.]+) ml/.exec(text)?.[1] ?? 0);
    const byCode = (lines, describe) =>
      Object.fromEntries(
        lines
          .filter(({ ddd, ddd_unit }) => ddd_unit === 'UD' && ddd > 0)
          .map((line) => [line.comb_code, describe(line)]),
      );

    expect(
      byCode(shippedTables.combinations, ({ substances }) =>
        contentOf(substances.split('+'), mlIn(substances)),
      ),
    ).toEqual(
      byCode(readTheirs('combinations'), ({ substances, ddd, ddd_info }) =>
        contentOf(substances.split(/[/+]/), mlIn(ddd_info) / ddd),
      ),
    );
  });
});
