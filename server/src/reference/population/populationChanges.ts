import type { Population } from '@amc-portal/amc-core';
import type { Transaction } from '../../platform';
import { insertPopulation, coversSamePeople, updatePopulation } from './queries';
import type { StoredPopulation } from './queries';

export interface PopulationChange {
  before: StoredPopulation | undefined;
  after: Population;
}

/** The given populations that are new, or differ from the stored ones. */
export function populationChanges(
  stored: StoredPopulation[],
  given: readonly Population[],
): PopulationChange[] {
  return given
    .map((after) => ({ before: stored.find((one) => coversSamePeople(one, after)), after }))
    .filter(({ before, after }) => before?.population !== after.population);
}

export function withChanges(stored: StoredPopulation[], changes: PopulationChange[]): Population[] {
  const kept = stored.filter((one) => !changes.some(({ before }) => before === one));
  return [...kept, ...changes.map(({ after }) => after)];
}

export async function applyPopulationChanges(
  trx: Transaction,
  country: string,
  changes: PopulationChange[],
): Promise<void> {
  for (const { before, after } of changes) {
    if (before) await updatePopulation(trx, before.id, country, after);
    else await insertPopulation(trx, country, after);
  }
}
