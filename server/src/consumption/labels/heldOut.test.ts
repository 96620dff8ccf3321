// The labels are invented and model-labelled. They were put aside before the reader was written:
// never tune on them, or the figures in docs/labels.md lose their meaning.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createLabelReader } from '@amc-portal/amc-core';
import { describeWithShared } from '@amc-portal/tooling/sharedData';
import Papa from 'papaparse';
import { shippedTables } from '../../reference/editions/shipped/shippedTables';
import { sharedTables } from '../../testing/sharedTables';

const CASES = Papa.parse(readFileSync(join(__dirname, 'heldOutLabels.txt'), 'utf8').trim(), {
  header: true,
  delimiter: '|',
  dynamicTyping: true,
}).data;
const BASE_UNITS = { MG: [0.001, 'G'], IU: [0.000001, 'MU'] };

/** 1 g and 1000 mg are one reading, as are 80 mg/2 ml and 40 mg/ml in a 2 ml ampoule. */
function meaningOf({ atc5, route, salt, combination, packsize, strength, volume }, unit, perMl) {
  const [scale, base] = BASE_UNITS[unit] ?? [1, unit];
  const content = strength * scale * (volume || perMl ? volume / perMl : 1);
  return [atc5, route, salt, combination, packsize, content.toPrecision(9), base].join(' ');
}

function expectTargets(tables) {
  const read = createLabelReader(tables);
  const results = CASES.map((one) => {
    const reading = read(one.label);
    const isRight =
      meaningOf(reading, reading.strengthUnit, reading.concentrationVolume) ===
      meaningOf(one, one.strength_unit, one.concentration_volume);
    return { ...one, isRight, confidence: reading.confidence };
  });
  const shareRight = (some) => some.filter(({ isRight }) => isRight).length / some.length;
  const isInTables = ({ atc5 }) => tables.atc.some(({ code }) => code === atc5);
  const sure = results.filter(({ confidence }) => confidence === 'sure');

  expect(shareRight(results.filter(isInTables))).toBeGreaterThanOrEqual(0.9);
  expect(1 - shareRight(sure)).toBeLessThan(0.01);
  expect(sure.filter((one) => !isInTables(one))).toEqual([]);
}

test('meets its targets with the shipped tables', () => expectTargets(shippedTables));

describeWithShared("WHO's full index", () => {
  test('meets its targets', () => expectTargets(sharedTables()));
});
