import {
  findExcessShare,
  findStoredOverlap,
  sourceKey,
  tierOf,
  roundedPercent,
} from '@amc-portal/amc-core';
import type {
  MergeInput,
  SourceEdit,
  SourceInput,
  SourceRecord,
  YearEffects,
} from '@amc-portal/shared-sdk/contract';
import {
  ApiError,
  assertCountry,
  assertVersion,
  change,
  changeOrRehearse,
  found,
  toBit,
} from '../../platform';
import type { Actor, Database, Queries, Transaction } from '../../platform';
import { ensureCountry, lockCountry } from '../../reference';
import { readLiveBasis } from '../ledger/basis';
import { readSourceLines } from '../ledger/periodLines';
import { coverAnew } from '../ledger/recalculate';
import { followMerges, readSources } from '../ledger/sources';
import type { StoredSource } from '../ledger/sources';
import { isLocked, readSubmissionsOf } from '../ledger/submissions';
import { readSummary, refreshSummary } from '../ledger/summary';
import { haveMoved, YearWatch } from '../ledger/yearEffects';
import { findSource, toRecord } from './findSource';
import { moveTies, refuseWithTies, refuseWithUsers } from './hospitalTies';

async function readOwn(db: Queries, actor: Actor, id: number): Promise<StoredSource> {
  const source = found(
    await db
      .selectFrom('sources')
      .selectAll()
      .where('id', '=', id)
      .where('merged_into', 'is', null)
      .executeTakeFirst(),
  );
  assertCountry(actor, source.country);
  return source;
}

async function readRecord(db: Queries, country: string, id: number): Promise<SourceRecord> {
  const all = await readSources(db, country);
  return toRecord(found(all.find((one) => one.id === id)), all);
}

function assertFreeName(all: readonly StoredSource[], name: string, ownId?: number): void {
  const key = sourceKey(name);
  if (key === '') throw new ApiError(422, 'source_name_empty', {}, { field: 'name' });
  const other = all.find(
    (one) => sourceKey(one.name) === key && (one.merged_into ?? one.id) !== ownId,
  );
  if (!other) return;
  const owner = all.find(({ id }) => id === other.merged_into) ?? other;
  throw new ApiError(409, 'source_exists', { name: owner.name }, { field: 'name' });
}

export async function refuseExcessShare(
  db: Queries,
  year: { country: string; year: number },
): Promise<void> {
  const { marketShares, sources } = await readLiveBasis(db, year);
  const excess = findExcessShare(marketShares, sources);
  if (!excess) return;
  const params = { ...excess, year: year.year, percent: roundedPercent(excess.sum, [1]) };
  throw new ApiError(422, 'market_shares_exceed', params, { field: 'market_share' });
}

/** Brings the years in which these sources have delivered up to date with what they now are. */
async function followSources(
  trx: Transaction,
  country: string,
  ids: number[],
): Promise<YearEffects> {
  const watch = new YearWatch(trx);
  const names = trx
    .selectFrom('sources')
    .select('id')
    .where((is) => is.or([is('id', 'in', ids), is('merged_into', 'in', ids)]));
  const delivered = await trx
    .selectFrom('deliveries')
    .select('submission_id')
    .distinct()
    .where('source_id', 'in', names)
    .execute();
  for (const submission of await readSubmissionsOf(trx, country)) {
    if (!delivered.some((one) => one.submission_id === submission.id)) continue;
    if (isLocked(submission)) {
      const anew = await coverAnew(trx, submission, await readSourceLines(trx, submission));
      if (haveMoved(await readSummary(trx, submission), anew)) await watch.markOutdated(submission);
      continue;
    }
    await watch.watch(submission);
    await followMerges(trx, submission.id);
    await refuseExcessShare(trx, submission);
    const overlap = findStoredOverlap(
      await readSourceLines(trx, submission),
      (await readLiveBasis(trx, submission)).sources,
    );
    if (overlap) throw new ApiError(409, 'change_counts_twice', overlap);
    await refreshSummary(trx, submission);
  }
  return watch.effects();
}

const ARRANGEMENTS = [
  'contact_name',
  'contact_email',
  'language',
  'rhythm',
  'due_day',
  'active_from',
  'active_until',
] as const;
type Arrangements = Partial<Pick<StoredSource, (typeof ARRANGEMENTS)[number]>>;

/** Whom to ask and when, as far as it is given. */
function arrangementsOf(given: Arrangements): Arrangements {
  const { active_from, active_until } = given;
  if (active_from && active_until && active_until < active_from)
    throw new ApiError(422, 'active_months_reversed', {}, { field: 'active_until' });
  return Object.fromEntries(
    ARRANGEMENTS.filter((field) => given[field] !== undefined).map((field) => [
      field,
      given[field],
    ]),
  );
}

export function addSource(
  database: Database,
  {
    actor,
    country,
    name,
    kind = null,
    counts_nationally = false,
    ...given
  }: SourceInput & { actor: Actor },
): Promise<SourceRecord> {
  return change(database, actor, async (work) => {
    const { trx, log } = work;
    await lockCountry(trx, country);
    await ensureCountry(work, actor, country);
    assertFreeName(await readSources(trx, country), name);
    const { id } = await trx
      .insertInto('sources')
      .values({
        ...arrangementsOf(given),
        country,
        name,
        kind,
        counts_nationally: toBit(counts_nationally),
      })
      .returning('id')
      .executeTakeFirstOrThrow();
    log({
      kind: 'source',
      action: 'create',
      subject: name,
      country,
      after: { name, kind, counts_nationally, ...arrangementsOf(given) },
    });
    return readRecord(trx, country, id);
  });
}

export function editSource(
  database: Database,
  { actor, id, edit }: { actor: Actor; id: number; edit: SourceEdit },
): Promise<SourceRecord & YearEffects> {
  return changeOrRehearse(database, actor, edit.dry_run, async ({ trx, log }) => {
    const { country } = await readOwn(trx, actor, id);
    await lockCountry(trx, country);
    const stored = await readOwn(trx, actor, id);
    assertVersion(stored, edit.version);
    const before = {
      name: stored.name,
      kind: stored.kind,
      counts_nationally: stored.counts_nationally === 1,
      ...arrangementsOf(stored),
    };
    const arrangements = arrangementsOf({ ...stored, ...arrangementsOf(edit) });
    const {
      name = before.name,
      kind = before.kind,
      counts_nationally = before.counts_nationally,
    } = edit;
    if (kind !== 'hospital') await refuseWithUsers(trx, stored);
    if (name !== before.name) assertFreeName(await readSources(trx, country), name, id);

    // An earlier name that it takes again may belong to a merged source that locked years point at.
    await trx
      .updateTable('sources')
      .set({ name: `${name} ` })
      .where('merged_into', '=', id)
      .where('name', '=', name)
      .execute();
    await trx
      .updateTable('sources')
      .set({
        ...arrangements,
        name,
        kind,
        counts_nationally: toBit(counts_nationally),
        version: stored.version + 1,
      })
      .where('id', '=', id)
      .execute();
    // Files go on naming it as they did.
    if (sourceKey(name) !== sourceKey(before.name) && before.name !== '') {
      await trx
        .insertInto('sources')
        .values({ country, name: before.name, merged_into: id })
        .execute();
    }
    log({
      kind: 'source',
      action: 'update',
      subject: name,
      country,
      before,
      after: { name, kind, counts_nationally, ...arrangements },
    });
    return {
      ...(await followSources(trx, country, [id])),
      ...(await readRecord(trx, country, id)),
    };
  });
}

/** The share of the source that stays goes first, since two spellings of one firm share one market. */
async function moveShares(trx: Transaction, from: number, to: number): Promise<void> {
  const yearsWithOwn = trx.selectFrom('market_shares').select('year').where('source_id', '=', to);
  await trx
    .deleteFrom('market_shares')
    .where('source_id', '=', from)
    .where('year', 'in', yearsWithOwn)
    .execute();
  await trx
    .updateTable('market_shares')
    .set({ source_id: to })
    .where('source_id', '=', from)
    .execute();
}

export function mergeSources(
  database: Database,
  { actor, country, dry_run, ...names }: MergeInput & { actor: Actor },
): Promise<YearEffects> {
  return changeOrRehearse(database, actor, dry_run, async ({ trx, log }) => {
    await lockCountry(trx, country);
    const [source, into] = [
      await findSource(trx, country, names.source),
      await findSource(trx, country, names.into, 'into'),
    ];
    if (source.id === into.id)
      throw new ApiError(422, 'source_merged_with_itself', {}, { field: 'into' });
    // Two tiers report the same packs, which one source would then count twice.
    if (tierOf(source) && tierOf(source) !== tierOf(into))
      throw new ApiError(409, 'sources_of_two_tiers', {}, { field: 'into' });
    await moveTies(trx, source, into);
    await trx
      .updateTable('sources')
      .set({ merged_into: into.id })
      .where((is) => is.or([is('id', '=', source.id), is('merged_into', '=', source.id)]))
      .execute();
    // Later data without a name must not land in a named source.
    if (source.name === '')
      await trx
        .updateTable('sources')
        .set({ name: `(${into.name} ${source.id})` })
        .where('id', '=', source.id)
        .execute();
    await moveShares(trx, source.id, into.id);
    log({
      kind: 'source',
      action: 'merge',
      subject: into.name,
      country,
      before: { name: source.name },
      after: { name: into.name },
    });
    return followSources(trx, country, [into.id]);
  });
}

export function deleteSources(
  database: Database,
  { actor, ids }: { actor: Actor; ids: number[] },
): Promise<number> {
  return change(database, actor, async ({ trx, log }) => {
    const sources: StoredSource[] = [];
    for (const id of new Set(ids)) sources.push(await readOwn(trx, actor, id));
    for (const country of [...new Set(sources.map((one) => one.country))].sort())
      await lockCountry(trx, country);
    for (const source of sources) await refuseWithTies(trx, source);
    for (const { id, name, kind, country } of sources) {
      const names = trx
        .selectFrom('sources')
        .select('id')
        .where((is) => is.or([is('id', '=', id), is('merged_into', '=', id)]));
      const delivery = await trx
        .selectFrom('deliveries')
        .select('id')
        .where('source_id', 'in', names)
        .limit(1)
        .executeTakeFirst();
      if (delivery) throw new ApiError(409, 'source_in_use', { name: name || '-' });
      await trx.deleteFrom('sources').where('id', '=', id).execute();
      log({ kind: 'source', action: 'delete', subject: name, country, before: { name, kind } });
    }
    return sources.length;
  });
}
