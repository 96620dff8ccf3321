import { readFileSync } from 'node:fs';
import { atcPrefix, keyOfLine, TABLE_NAMES } from '@amc-portal/amc-core';
import { describeWithShared, sharedPath } from '@amc-portal/tooling/sharedData';
import Papa from 'papaparse';
import { starterTables } from './starterTables';

const codes = new Set(starterTables.atc.map(({ code }) => code));
const substances = starterTables.atc.filter(({ level }) => level === 5).map(({ code }) => code);

test('every substance has its ancestors and a dose', () => {
  const dosed = [...starterTables.ddd, ...starterTables.combinations].map(({ atc5 }) => atc5);
  const ancestors = substances.flatMap((code) =>
    [1, 2, 3, 4].map((level) => atcPrefix(code, level)),
  );
  expect(new Set(dosed)).toEqual(new Set(substances));
  expect(new Set([...ancestors, ...substances])).toEqual(codes);
});

test.each(TABLE_NAMES)('no key of %s is repeated', (table) => {
  const keys = starterTables[table].map((line) => keyOfLine(table, line));
  expect(new Set(keys).size).toBe(keys.length);
});

describeWithShared("the starter table against WHO's", () => {
  const isStarter = (line) => codes.has(line.atc5);
  const always = () => true;

  // Both ways: a missing route, salt or group would change figures as surely as a wrong value.
  test.each([
    ['atc', 'code name level atc_class am_class', (line) => codes.has(line.code)],
    ['ddd', 'atc5 roa salt ddd ddd_unit', isStarter],
    ['aware', 'atc5 roa awr', isStarter],
    ['combinations', 'comb_code atc5 route ddd ddd_unit', isStarter],
    ['conversions', 'atc5 roa salt unit_from unit_to factor', always],
    ['units', 'unit unit_family base_conv use_packsize use_strength use_packcontent', always],
    ['salts', 'code name atc5', always],
    ['routes', 'code name', always],
    ['ddd_changes', 'atc5 roa year old_ddd old_unit new_ddd new_unit', always],
    ['atc_changes', 'old_atc new_atc change year', (line) => line.change === 'SUPERSEDED'],
  ])('has the same %s', (table, fields, isSelected) => {
    const { data } = Papa.parse(readFileSync(sharedPath(`data/reference/${table}.csv`), 'utf8'), {
      header: true,
      skipEmptyLines: true,
      transformHeader: (name) => name.toLowerCase(),
    });
    const asCell = (value) => (typeof value === 'boolean' ? Number(value) : value);
    const valuesOf = (line) =>
      fields
        .split(' ')
        .map((field) => asCell(line[field]))
        .join('|');
    expect(starterTables[table].map(valuesOf).sort()).toEqual(
      data.filter(isSelected).map(valuesOf).sort(),
    );
  });
});
