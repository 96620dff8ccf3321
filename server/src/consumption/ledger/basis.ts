import { createTerms, plainBasis } from '@amc-portal/amc-core';
import type { TermsOf, YearBasis } from '@amc-portal/amc-core';
import type { Queries, Transaction } from '../../platform';
import { readPopulations, readProvinces } from '../../reference';
import { readDeliveries } from './deliveries';
import { readSourceLines } from './periodLines';
import { readSources, toSource } from './sources';
import { isLocked } from './submissions';
import type { Submission } from './submissions';

type Year = Pick<Submission, 'country' | 'year'> & { id?: number };

/** The year's sources, months, shares and populations as they stand today. */
export async function readLiveBasis(db: Queries, { id, country, year }: Year): Promise<YearBasis> {
  const marketShares = db
    .selectFrom('market_shares')
    .innerJoin('sources', 'sources.id', 'market_shares.source_id')
    .select(['sources.name as source', 'sector', 'level', 'share'])
    .where('country', '=', country)
    .where('year', '=', year)
    .orderBy('market_shares.id');
  const tierChoices = db
    .selectFrom('tier_choices')
    .select(['sector', 'level', 'tier'])
    .where('country', '=', country)
    .where('year', '=', year)
    .orderBy('id');
  return {
    populations: await readPopulations(db, country, year),
    sources: (await readSources(db, country)).map(toSource),
    deliveries: id === undefined ? [] : await readDeliveries(db, { id, year }),
    marketShares: await marketShares.execute(),
    tierChoices: await tierChoices.execute(),
    provinceIds: (await readProvinces(db, country)).map((province) => province.id),
  };
}

export function renameSources(basis: YearBasis, names: ReadonlyMap<string, string>): YearBasis {
  const nameOf = (name: string): string => names.get(name) ?? name;
  return {
    ...basis,
    sources: basis.sources.map((one) => ({ ...one, name: nameOf(one.name) })),
    deliveries: basis.deliveries.map((one) => ({ ...one, source: nameOf(one.source) })),
    marketShares: basis.marketShares.map((one) => ({ ...one, source: nameOf(one.source) })),
  };
}

/** Keeps the basis of a year that is being locked, since its sources and provinces may change later. */
export async function pinBasis(trx: Transaction, submission: Submission): Promise<void> {
  const ids = new Map(
    (await readSources(trx, submission.country)).map(({ id, name }) => [name, String(id)]),
  );
  const basis_json = JSON.stringify(renameSources(await readLiveBasis(trx, submission), ids));
  await trx
    .insertInto('pinned_bases')
    .values({ submission_id: submission.id, basis_json })
    .onConflict((conflict) => conflict.column('submission_id').doUpdateSet({ basis_json }))
    .execute();
}

/** The basis behind the year's figures. */
export async function readBasis(db: Queries, submission: Submission): Promise<YearBasis> {
  const { id, country, year } = submission;
  if (!isLocked(submission)) return readLiveBasis(db, submission);
  if (submission.is_shared_by_ddd === 1)
    return plainBasis(await readPopulations(db, country, year));
  const pinned = await db
    .selectFrom('pinned_bases')
    .select('basis_json')
    .where('submission_id', '=', id)
    .executeTakeFirst();
  if (!pinned) return readLiveBasis(db, submission);
  const names = new Map(
    (await readSources(db, country)).map((source) => [String(source.id), source.name]),
  );
  return renameSources(JSON.parse(pinned.basis_json) as YearBasis, names);
}

export async function readTerms(db: Queries, submission: Submission): Promise<TermsOf> {
  return createTerms(await readBasis(db, submission), await readSourceLines(db, submission));
}
