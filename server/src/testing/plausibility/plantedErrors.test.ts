import { describeWithShared } from '@amc-portal/tooling/sharedData';
import { shippedTables } from '../../reference/editions/shipped/shippedTables';
import { createChance } from './chance';
import { sharedSample, toolsFor } from './cleanYears';
import { inventMarket } from './inventMarket';
import { plantErrors, tableOf, type Outcome } from './plantErrors';

// PLANT_SEED draws other errors, ten times as many, and prints the rates.
const { PLANT_SEED } = process.env;
const seed = Number(PLANT_SEED ?? 1);
const rounds = PLANT_SEED ? 10 : 1;

// These can look like an error that has a fix: a twentyfold quantity in packs of 21, say.
const LOOKALIKES = ['outsize share', 'tenfold jump', 'appeared', 'DDD per package: strength'];
// A population in thousands has lost its last digits.
const isMissed = ({ restored }: Outcome) => Math.abs(Number(restored) - 1) > 1e-4;

function judge(plant: () => Outcome[]) {
  let outcomes: Outcome[];
  beforeAll(() => {
    outcomes = plant();
    if (!PLANT_SEED) return;
    const fixes = outcomes.filter(({ restored }) => restored !== null);
    const misses = fixes
      .filter(isMissed)
      .map(({ kind, restored }) => `${kind} ${restored?.toFixed(3)}`);
    const summary = `${misses.length} of ${fixes.length} fixes miss the clean DID: ${misses.join(', ')}`;
    process.stdout.write(`${tableOf(outcomes)}\n${summary}\n\n`);
  });

  test('nine in ten errors that move DID by over 5% rank in the top five', () => {
    expect(outcomes.length).toBeGreaterThan(250);
    expect(
      outcomes.filter((one) => one.isInTopFive).length / outcomes.length,
    ).toBeGreaterThanOrEqual(0.9);
  });

  test('one fault gives one warning on its product', () => {
    expect(outcomes.filter(({ warnings }) => warnings > 1)).toEqual([]);
  });

  test('a proposed fix restores the clean DID', () => {
    const fixes = outcomes.filter(({ restored }) => restored !== null);

    expect(fixes.length).toBeGreaterThan(100);
    expect(fixes.filter(isMissed).filter(({ kind }) => !LOOKALIKES.includes(kind))).toEqual([]);
    expect(fixes.filter(isMissed).length / fixes.length).toBeLessThan(0.03);
  });
}

describe('errors planted in invented markets', () => {
  judge(() => {
    const [tools, chance] = [toolsFor(shippedTables), createChance(seed)];
    return Array.from({ length: 4 * rounds }).flatMap(() =>
      plantErrors(inventMarket(chance, tools), tools, chance, 2),
    );
  });
});

describeWithShared('errors planted in the clean sample', () => {
  judge(() => {
    const { years, tools } = sharedSample();
    const chance = createChance(seed);
    return [years.slice(0, 2), years.slice(1)].flatMap((pair) =>
      plantErrors(pair, tools, chance, 3 * rounds),
    );
  });
});
