import type { Population, Reference } from '@amc-portal/amc-core';
import type { YearEffect } from '@amc-portal/shared-sdk/contract';
import type { Selectable } from 'kysely';
import type { Queries, Schema, Transaction } from '../../platform';

export type DependentYear = Selectable<Schema['submissions']>;

/** The years whose figures rest on the tables. A higher wing keeps them, so the app hands this in. */
export interface DependentYears {
  isLocked(year: Pick<DependentYear, 'status'>): boolean;
  /** The years that other reference tables would touch. Call it in a worker. */
  effectsOfTables(db: Queries, proposed: Reference): Promise<YearEffect[]>;
  /** Null for a year without data. */
  effectOfPopulations(
    db: Queries,
    year: DependentYear,
    proposed: Population[],
  ): Promise<YearEffect | null>;
  /** Call it after any change to the year's populations. */
  refreshDenominators(trx: Transaction, year: DependentYear): Promise<void>;
  /** Waits, briefly, for the open years to reach a new edition. */
  /** A province that stays silent changes what the others' sales are divided by. */
  followProvinces(trx: Transaction, country: string): Promise<void>;
  waitForBacklog(db: Queries): Promise<void>;
}
