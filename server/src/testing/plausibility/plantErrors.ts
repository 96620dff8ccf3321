import { applyFix, applyPopulationFix, calculateRow, findSuspicions } from '@amc-portal/amc-core';
import type { Fix, YearFacts } from '@amc-portal/amc-core';
import type { Chance } from './chance';
import { antibacterialDid, type Tools } from './cleanYears';
import { changeRows, PLANTS } from './plants';

export interface Outcome {
  kind: string;
  hasLabels: boolean;
  hasHistory: boolean;
  isInTopFive: boolean;
  /** The warnings that point at the planted product or cause. */
  warnings: number;
  /** DID after the proposed fix ÷ the clean DID. Null without a fix. */
  restored: number | null;
}

const LEAST_MOVE = 0.05;
const TRIES_PER_PLANT = 12;

/** Plants each kind of error in the later year, up to `count` times in each setting. */
export function plantErrors(
  years: YearFacts[],
  tools: Tools,
  chance: Chance,
  count: number,
): Outcome[] {
  return [true, false].flatMap((hasLabels) => {
    const [previous, clean] = years.map((facts) =>
      hasLabels ? facts : changeRows(facts, (row) => ({ label: `Item ${row.productId}` }), tools),
    );
    if (!previous || !clean) throw new RangeError('Planting needs two years.');
    const cleanDid = antibacterialDid(clean);
    const cleanDdd = antibacterialDdd(clean);
    // A product has two rows, so one of them holds at least half of it.
    const large = clean.rows.filter(
      (line) => antibacterialDdd({ ...clean, rows: [line] }) > (LEAST_MOVE / 2) * cleanDdd,
    );

    return Object.entries(PLANTS).flatMap(([kind, plant]) => {
      const outcomes: Outcome[] = [];
      const victims = plant.isLoss ? large : clean.rows;
      if (victims.length === 0 || (plant.needs === 'labels' && !hasLabels)) return outcomes;
      for (let tries = 0, done = 0; tries < count * TRIES_PER_PLANT && done < count; tries++) {
        const victim = chance.pick(victims).row;
        const planted =
          victim.kind === 'product' && plant.plant({ clean, previous, victim, chance, tools });
        if (!planted) continue;
        const { facts } = planted;
        const move =
          facts.basis === clean.basis
            ? antibacterialDdd(facts) / cleanDdd
            : antibacterialDid(facts) / cleanDid;
        if (Math.abs(move - 1) <= LEAST_MOVE) continue;
        done++;

        for (const hasHistory of plant.needs === 'history' ? [true] : [true, false]) {
          const found = findSuspicions(
            facts,
            hasHistory ? (planted.previous ?? previous) : null,
            tools,
          );
          const own = found.filter((suspicion) => planted.isFound(suspicion));
          const fix = own[0]?.fix;
          outcomes.push({
            kind,
            hasLabels,
            hasHistory,
            isInTopFive: found.slice(0, 5).some((suspicion) => own.includes(suspicion)),
            warnings: own.length,
            restored: fix ? antibacterialDid(fixed(facts, fix, tools)) / cleanDid : null,
          });
        }
      }
      return outcomes;
    });
  });
}

/** Every stratum of the clean sets covers the same people, so DID moves as DDD do. */
function antibacterialDdd({ rows }: YearFacts): number {
  return rows.reduce((sum, { row, result }) => {
    const packages = row.levels.reduce((all, level) => all + (row.packages[level] ?? 0), 0);
    return sum + (result.amClass === 'ATB' ? packages * (result.dddPerUnit ?? 0) : 0);
  }, 0);
}

function fixed(facts: YearFacts, fix: Fix, { reference }: Tools): YearFacts {
  return {
    year: facts.year,
    rows: facts.rows.map((line) => {
      const row = applyFix(line.row, fix);
      return row === line.row ? line : { row, result: calculateRow(row, reference) };
    }),
    basis: {
      ...facts.basis,
      populations: facts.basis.populations.map((line) => applyPopulationFix(line, fix)),
    },
  };
}

/** Found and planted, by kind and setting. */
export function tableOf(outcomes: Outcome[]): string {
  const cellsOf = (chosen: Outcome[]): string[] =>
    [true, false].flatMap((hasLabels) =>
      [true, false].map((hasHistory) => {
        const own = chosen.filter(
          (one) => one.hasLabels === hasLabels && one.hasHistory === hasHistory,
        );
        return own.length ? `${own.filter((one) => one.isInTopFive).length}/${own.length}` : '–';
      }),
    );
  return [
    ['Error', 'Labels, last year', 'Labels only', 'Last year only', 'Neither'],
    ...Object.keys(PLANTS).map((kind) => [
      kind,
      ...cellsOf(outcomes.filter((one) => one.kind === kind)),
    ]),
    ['all', ...cellsOf(outcomes)],
  ]
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n');
}
