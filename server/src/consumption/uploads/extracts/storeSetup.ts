import { toBit } from '../../../platform';
import type { Change } from '../../../platform';
import { dependentYears } from '../../ledger/dependentYears';
import { filled } from '../../ledger/rowColumns';
import { ensureSources } from '../../ledger/sources';
import type { UploadPlan } from '../planUpload';
import type { Setup } from './planSetup';

/** Gives the plan's records the ids of their new provinces, in place. */
async function storeProvinces(
  { trx, log }: Change,
  country: string,
  { provinces }: Setup,
  { years }: UploadPlan,
): Promise<void> {
  const ids = new Map<number | null, number>();
  for (const { id: standIn, ...after } of provinces) {
    const added = trx
      .insertInto('provinces')
      .values({ country, ...after })
      .returning('id');
    ids.set(standIn, (await added.executeTakeFirstOrThrow()).id);
    log({ kind: 'province', action: 'create', subject: after.name, country, after });
  }
  const placed = years.flatMap(({ file, populationChanges }) => [
    ...file.rows.map(({ row }) => row),
    ...file.lines,
    ...file.deliveries,
    ...populationChanges.map(({ after }) => after),
  ]);
  for (const one of placed) one.provinceId = ids.get(one.provinceId) ?? one.provinceId;
  await dependentYears.followProvinces(trx, country);
}

/** Call it before the plan's years are stored. */
export async function storeSetup(
  work: Change,
  country: string,
  setup: Setup,
  plan: UploadPlan,
): Promise<void> {
  const { trx, log } = work;
  if (setup.provinces.length > 0) await storeProvinces(work, country, setup, plan);
  for (const { name, kind, countsNationally: counts_nationally } of setup.sources) {
    const values = { country, name, kind, counts_nationally: toBit(counts_nationally) };
    await trx.insertInto('sources').values(values).execute();
    const after = { name, kind, counts_nationally };
    log({ kind: 'source', action: 'create', subject: name, country, after });
  }
  for (const [year, { marketShares, tierChoices }] of setup.years) {
    const ids = await ensureSources(
      trx,
      country,
      marketShares.map(({ source }) => source),
    );
    for (const { source, sector, level, share } of marketShares) {
      const values = { source_id: filled(ids.get(source)), year, sector, level, share };
      await trx.insertInto('market_shares').values(values).execute();
      const after = { year, sector, level, market_share: share };
      log({ kind: 'source', action: 'market_share', subject: source, country, after });
    }
    for (const choice of tierChoices) {
      const after = { year, ...choice };
      await trx
        .insertInto('tier_choices')
        .values({ country, ...after })
        .execute();
      log({
        kind: 'source',
        action: 'counted_tier',
        subject: `${country} ${year}`,
        country,
        after,
      });
    }
  }
}
