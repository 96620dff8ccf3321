import { createFinding, roundedPercent } from '@amc-portal/amc-core';
import type { Finding } from '@amc-portal/amc-core';
import type { LineFields, YearEffect } from '@amc-portal/shared-sdk/contract';
import { ApiError } from '../../platform';
import type { Actor, Queries } from '../../platform';
import { checkCountry } from '../countries/service';
import type { DependentYear, DependentYears } from '../countries/dependentYears';
import { linesAfter, nameOf } from '../tables/difference';
import type { Difference } from '../tables/difference';
import type { Edit } from '../tables/tableStore';
import {
  jumpsIn,
  POPULATION_SHAPE,
  readPopulationRecords,
  toPopulation,
} from './populationRecords';

function linesOf({ added, changed, removed }: Difference): LineFields[] {
  return [...added, ...removed, ...changed.flatMap(({ before, after }) => [before, after])];
}

function isOf(submission: DependentYear, line: LineFields): boolean {
  return submission.country === line.country && submission.year === line.year;
}

export function countriesOf(difference: Difference): string[] {
  return [...new Set(linesOf(difference).map(({ country }) => String(country)))];
}

export async function submissionsTouchedBy(
  db: Queries,
  difference: Difference,
): Promise<DependentYear[]> {
  const years = new Set(linesOf(difference).map(({ country, year }) => `${country} ${year}`));
  const all = await db
    .selectFrom('submissions')
    .selectAll()
    .orderBy('country')
    .orderBy('year')
    .execute();
  return all.filter(({ country, year }) => years.has(`${country} ${year}`));
}

async function readLinesAfter(
  db: Queries,
  years: DependentYears,
  difference: Difference,
): Promise<LineFields[]> {
  const [only, ...others] = countriesOf(difference);
  return linesAfter(
    await readPopulationRecords(db, years, others.length > 0 ? null : (only ?? '')),
    difference,
  );
}

/** A new figure can jump from the year before it, and make the year after it jump. */
function findJumps(all: LineFields[], { added, changed }: Difference): Finding[] {
  const written = [...added, ...changed.map(({ after }) => after)];
  const suspects = new Set(
    written
      .flatMap((line) => [line, { ...line, year: Number(line.year) + 1 }])
      .map((line) => nameOf(POPULATION_SHAPE, line)),
  );
  const jumpOf = jumpsIn(all);
  return all.flatMap((line) => {
    const key = nameOf(POPULATION_SHAPE, line);
    const jump = suspects.has(key) ? jumpOf(line) : null;
    if (jump === null) return [];
    const params = {
      key,
      population: Number(line.population),
      percent: roundedPercent(Math.abs(jump), [0.1]),
    };
    return createFinding('population_jump', { column: 'POPULATION' }, params);
  });
}

/** A file or "delete all" passes over a locked year. A change that names one is refused. */
export async function reviewChange(
  db: Queries,
  years: DependentYears,
  actor: Actor,
  { action }: Edit,
  wanted: Difference,
): Promise<{ difference: Difference; findings: Finding[] }> {
  for (const country of countriesOf(wanted)) await checkCountry(db, actor, country);
  const locked = (await submissionsTouchedBy(db, wanted)).filter((one) => years.isLocked(one));
  const isOpen = (line: LineFields): boolean => !locked.some((one) => isOf(one, line));
  const difference = {
    ...wanted,
    added: wanted.added.filter(isOpen),
    changed: wanted.changed.filter(({ after }) => isOpen(after)),
    removed: wanted.removed.filter(isOpen),
  };
  const maySkip = (action === 'upload' || action === 'deleteAll') && linesOf(difference).length > 0;
  const names = locked.map(({ country, year }) => `${country} ${year}`);
  if (names.length > 0 && !maySkip)
    throw new ApiError(409, 'year_locked', { years: names.join(', ') });

  const skipped = names.map((year) => createFinding('year_locked', {}, { year }));
  return {
    difference,
    findings: [...skipped, ...findJumps(await readLinesAfter(db, years, difference), difference)],
  };
}

export async function effectsOfChange(
  db: Queries,
  years: DependentYears,
  difference: Difference,
): Promise<YearEffect[]> {
  const after = await readLinesAfter(db, years, difference);
  const effects: YearEffect[] = [];
  for (const submission of await submissionsTouchedBy(db, difference)) {
    const populations = after.filter((line) => isOf(submission, line)).map(toPopulation);
    const effect = await years.effectOfPopulations(db, submission, populations);
    if (effect) effects.push(effect);
  }
  return effects;
}
