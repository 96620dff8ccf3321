import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { findSuspicions } from '@amc-portal/amc-core';
import type { YearFacts } from '@amc-portal/amc-core';
import { describeWithShared } from '@amc-portal/tooling/sharedData';
import { COUNTRIES, populationOf, yearsOf } from '../../operations/demo/countries';
import { inventSales } from '../../operations/demo/inventSales';
import { shippedTables } from '../../reference/editions/shipped/shippedTables';
import { createChance } from './chance';
import { nationalPopulation, rowsOfCsv, sharedSample, toolsFor, yearsOfRows } from './cleanYears';
import type { Tools } from './cleanYears';
import { inventMarket } from './inventMarket';

const shipped = toolsFor(shippedTables);

/** Each year's warnings, with the year before and without it. */
function warningsOf(years: YearFacts[], tools: Tools = shipped): string[][] {
  return years.flatMap((facts, index) =>
    [years[index - 1] ?? null, null].map((previous) =>
      findSuspicions(facts, previous, tools).map(({ code, productId }) => `${code} ${productId}`),
    ),
  );
}

test('the example file raises no warning', () => {
  const text = readFileSync(
    join(__dirname, '../../consumption/uploads/example/invented-sales.csv'),
    'utf8',
  );
  const populations = [2021, 2022, 2023].map((year) => nationalPopulation(year, 5_000_000));
  const years = yearsOfRows(rowsOfCsv(text, 'ATA', shipped), populations, shipped);

  expect(warningsOf(years)).toEqual(Array(6).fill([]));
});

test.each(COUNTRIES)("the demo's $iso3 raises no warning", async (demo) => {
  const files = inventSales({ ...demo, provinces: undefined });
  const texts = await Promise.all(files.map((file) => file.text()));
  const rows = texts.flatMap((text) => rowsOfCsv(text, demo.iso3, shipped));
  const sources = (demo.sources ?? []).map((source) => ({ ...source, countsNationally: false }));
  const populations = yearsOf(demo).map((year) =>
    nationalPopulation(year, populationOf(demo, year)),
  );
  const years = yearsOfRows(rows, populations, shipped).map((facts) => {
    const deliveries = facts.rows.flatMap(({ row }) =>
      row.levels.map((level) => ({ ...row, level })),
    );
    return { ...facts, basis: { ...facts.basis, sources, deliveries } };
  });

  expect(warningsOf(years)).toEqual(Array(populations.length * 2).fill([]));
});

test('invented markets raise at most two warnings a year', () => {
  const chance = createChance(1);
  const warnings = Array.from({ length: 20 }).flatMap(() =>
    warningsOf(inventMarket(chance, shipped)),
  );

  expect(warnings.filter((codes) => codes.length > 2)).toEqual([]);
  expect(warnings.flat().length / warnings.length).toBeLessThan(0.5);
});

describeWithShared('the clean sample', () => {
  test('raises one warning a year: its ceftriaxone vial that is listed as oral', () => {
    const { years, tools } = sharedSample();

    expect(warningsOf(years, tools)).toEqual(Array(6).fill(['label_mismatch NPL-0067']));
  });
});
