import {
  FIRST_YEAR,
  listMonths,
  monthsOfRange,
  narrowingOf,
  provinceVocabulary,
  strataOverlap,
  stratumOf,
} from '@amc-portal/amc-core';
import type { Delivery, Months } from '@amc-portal/amc-core';
import type {
  MarketShareInput,
  NilReportInput,
  TierChoice,
  YearEffects,
} from '@amc-portal/shared-sdk/contract';
import { ApiError, assertCountry, change, found } from '../../platform';
import type { Actor, Change, Database, Transaction } from '../../platform';
import { ensureCountry, lockCountry, readProvinces } from '../../reference';
import { readDeliveries } from '../ledger/deliveries';
import { OpenYear } from '../ledger/OpenYear';
import { readPeriodLines } from '../ledger/periodLines';
import { findOpenSubmission, findSubmission } from '../ledger/submissions';
import { refreshSummary } from '../ledger/summary';
import { YearWatch } from '../ledger/yearEffects';
import { refuseExcessShare } from './changeSources';
import { findSource } from './findSource';

/** Changes something that an open year's figures rest on. The year need not have data yet. */
async function changeBasis(
  trx: Transaction,
  { country, year }: { country: string; year: number },
  apply: () => Promise<void>,
): Promise<YearEffects> {
  const watch = new YearWatch(trx);
  const submission = await findOpenSubmission(trx, country, year);
  if (submission) await watch.watch(submission);
  await apply();
  if (submission) await refreshSummary(trx, submission);
  return watch.effects();
}

export function setMarketShare(
  database: Database,
  { actor, ...input }: MarketShareInput & { actor: Actor },
): Promise<YearEffects> {
  const { country, year, market_share: share } = input;
  const { sector, level } = narrowingOf(input);
  return change(database, actor, async ({ trx, log }) => {
    await lockCountry(trx, country);
    const source = await findSource(trx, country, input.source);
    return changeBasis(trx, input, async () => {
      const before = await trx
        .deleteFrom('market_shares')
        .where((is) => is.and({ source_id: source.id, year, sector, level }))
        .returning('share as market_share')
        .executeTakeFirst();
      if (input.before && input.before.market_share !== (before?.market_share ?? null))
        throw new ApiError(409, 'stale_edit');
      if (share !== null)
        await trx
          .insertInto('market_shares')
          .values({ source_id: source.id, year, sector, level, share })
          .execute();
      if (share !== null) await refuseExcessShare(trx, { country, year });
      log({
        kind: 'source',
        action: 'market_share',
        subject: source.name,
        country,
        before,
        after: { year, sector, level, market_share: share },
      });
    });
  });
}

export function chooseTier(
  database: Database,
  { actor, ...input }: TierChoice & { actor: Actor },
): Promise<YearEffects> {
  const { country, year, tier } = input;
  const { sector, level } = narrowingOf(input);
  return change(database, actor, async (work) => {
    const { trx, log } = work;
    await lockCountry(trx, country);
    await ensureCountry(work, actor, country);
    return changeBasis(trx, input, async () => {
      // A choice takes the place of all that it covers.
      await trx
        .deleteFrom('tier_choices')
        .where((is) =>
          is.and({ country, year, ...(sector && { sector }), ...(level && { level }) }),
        )
        .execute();
      await trx.insertInto('tier_choices').values({ country, year, sector, level, tier }).execute();
      log({
        kind: 'source',
        action: 'counted_tier',
        subject: `${country} ${year}`,
        country,
        after: { year, sector, level, tier },
      });
    });
  });
}

type Place = Pick<Delivery, 'sector' | 'level' | 'provinceId'>;

/** Those that the source has in the year, or had the year before, within what the report names. */
async function placesOf(
  trx: Transaction,
  input: NilReportInput,
  source: string,
  year: number,
  provinceId: number | null,
): Promise<Place[]> {
  const { country, sector, level } = input;
  for (const other of [year, year - 1]) {
    const submission = await findSubmission(trx, country, other);
    const own = (submission ? await readDeliveries(trx, submission) : [])
      .filter(
        (one) =>
          one.source === source &&
          one.months !== 0 &&
          strataOverlap(one, stratumOf(narrowingOf(input))),
      )
      .map((one): Place => ({
        sector: one.sector,
        level: one.level,
        provinceId: provinceId ?? one.provinceId,
      }));
    const named = own.filter(
      (one) => one.sector === (sector ?? one.sector) && one.level === (level ?? one.level),
    );
    const isTotal = narrowingOf(input).sector === null && narrowingOf(input).level === null;
    const places = named.length > 0 || !isTotal ? named : own;
    if (places.length > 0)
      return [...new Map(places.map((one) => [Object.values(one).join(), one])).values()];
  }
  if (sector && level) return [{ sector, level, provinceId }];
  throw new ApiError(
    422,
    'nil_report_needs_stratum',
    { name: source || '-', year },
    { field: sector ? 'level' : 'sector' },
  );
}

async function refuseSales(
  trx: Transaction,
  { submission }: OpenYear,
  deliveries: Delivery[],
): Promise<void> {
  const sold: Months = (await readPeriodLines(trx, submission))
    .filter((line) =>
      deliveries.some(
        (one) =>
          one.source === line.source &&
          strataOverlap(one, line) &&
          one.provinceId === line.provinceId,
      ),
    )
    .reduce((all, line) => all | line.months, 0);
  const clash = sold & (deliveries[0]?.months ?? 0);
  if (clash)
    throw new ApiError(
      409,
      'nil_report_has_sales',
      { year: submission.year, months: listMonths(clash).join(', ') },
      { field: 'months' },
    );
}

export async function storeNilReport(
  { trx, log }: Change,
  input: NilReportInput,
): Promise<YearEffects> {
  const { country } = input;
  const years = monthsOfRange(input.months);
  if ([...years.keys()].some((year) => year < FIRST_YEAR || year > new Date().getFullYear())) {
    throw new ApiError(422, 'months_out_of_range', { first: FIRST_YEAR }, { field: 'months' });
  }
  await lockCountry(trx, country);
  const { name: source } = await findSource(trx, country, input.source);
  const provinceId = input.province
    ? provinceVocabulary(await readProvinces(trx, country)).parse(input.province)
    : null;
  if (provinceId === undefined)
    throw new ApiError(
      422,
      'nil_report_province_unknown',
      { name: String(input.province) },
      { field: 'province' },
    );

  const watch = new YearWatch(trx);
  for (const [year, months] of years) {
    const open = await OpenYear.open(trx, country, year);
    const places = await placesOf(trx, input, source, year, provinceId);
    const deliveries = places.map((place) => ({ ...place, source, year, months, isNil: true }));
    await refuseSales(trx, open, deliveries);
    await watch.watch(open.submission);
    await open.add({ uploadId: null, deliveries, rows: [] });
    await open.close();
  }
  const { months, sector, level, province } = input;
  log({
    kind: 'source',
    action: 'nil_report',
    subject: source,
    country,
    after: { months, sector, level, province },
  });
  return watch.effects();
}

export function reportNil(
  database: Database,
  { actor, ...input }: NilReportInput & { actor: Actor },
): Promise<YearEffects> {
  return change(database, actor, (work) => storeNilReport(work, input));
}

export function deleteNilReports(
  database: Database,
  { actor, ids }: { actor: Actor; ids: number[] },
): Promise<number> {
  return change(database, actor, async ({ trx, log }) => {
    const chosen = trx
      .selectFrom('deliveries')
      .innerJoin('submissions', 'submissions.id', 'deliveries.submission_id')
      .innerJoin('sources', 'sources.id', 'deliveries.source_id')
      .select(['deliveries.id', 'submissions.country', 'year', 'sector', 'sources.name'])
      .where('is_nil', '=', 1)
      .where('deliveries.id', 'in', ids);
    const countries = new Set((await chosen.execute()).map(({ country }) => country));
    for (const country of countries) assertCountry(actor, country);
    for (const country of [...countries].sort()) await lockCountry(trx, country);

    const reports = await chosen.execute();
    for (const wanted of new Set(ids)) {
      const { id, country, year, sector, name } = found(reports.find((one) => one.id === wanted));
      const open = await OpenYear.open(trx, country, year);
      await open.removeDeliveries([id]);
      await open.close();
      log({
        kind: 'source',
        action: 'nil_report_delete',
        subject: name,
        country,
        before: { year, sector },
      });
    }
    return reports.length;
  });
}
