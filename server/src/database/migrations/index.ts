import { accounts } from './001-accounts';
import { consumption } from './002-consumption';
import type { Migration } from './migration';

/** In order. A released migration is never edited: add another. */
export const MIGRATIONS: Record<string, Migration> = {
  '001-accounts': accounts,
  '002-consumption': consumption,
};
