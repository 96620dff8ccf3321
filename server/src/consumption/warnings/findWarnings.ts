import { findSuspicions } from '@amc-portal/amc-core';
import type { Reference, Suspicion, YearBasis, YearFacts } from '@amc-portal/amc-core';
import type { Dismissal, FixObstacle } from '@amc-portal/shared-sdk/contract';
import type { Queries } from '../../platform';
import { readPopulations } from '../../reference';
import type { StoredPopulation } from '../../reference';
import { loadLabelReader } from '../labels/loadLabelReader';
import { readBasis } from '../ledger/basis';
import { readPackedRows } from '../ledger/packed/readPackedRows';
import type { StoredRows } from '../ledger/packed/readPackedRows';
import { findSubmission } from '../ledger/submissions';
import type { Submission } from '../ledger/submissions';

/** A warning as it leaves a worker, not yet in any language. */
export interface JudgedSuspicion extends Suspicion {
  obstacle: FixObstacle | null;
  dismissal: Dismissal | null;
}

export interface StoredYear extends YearFacts {
  stored: StoredRows;
  basis: YearBasis & { populations: StoredPopulation[] };
}

export type Finder = (current: YearFacts, previous: YearFacts | null) => Suspicion[];

export async function loadFinder(db: Queries, reference: Reference): Promise<Finder> {
  // Without the registry: it may hold the very mistake, and would then speak against the fix.
  const readLabel = await loadLabelReader(db, null);
  return (current, previous) => findSuspicions(current, previous, { reference, readLabel });
}

export async function readStoredYear(db: Queries, submission: Submission): Promise<StoredYear> {
  const { country, year } = submission;
  const basis = {
    ...(await readBasis(db, submission)),
    populations: await readPopulations(db, country, year),
  };
  return { year, rows: [], stored: await readPackedRows(db, submission), basis };
}

export async function readYearBefore(
  db: Queries,
  country: string,
  year: number,
): Promise<StoredYear | null> {
  const submission = await findSubmission(db, country, year - 1);
  return submission ? readStoredYear(db, submission) : null;
}
