import { lock } from '../../platform';
import type { Transaction } from '../../platform';

/**
 * Take this before reading anything on which a change to a country's rows, populations or
 * submissions depends. Such changes then happen one after another, each under one edition.
 */
export async function lockCountry(trx: Transaction, country: string): Promise<void> {
  await lock(trx, 'reference', 'shared');
  await lock(trx, `country:${country}`);
}

/** Waits for every country's change to end, and holds new ones back. */
export function lockReference(trx: Transaction): Promise<void> {
  return lock(trx, 'reference');
}
