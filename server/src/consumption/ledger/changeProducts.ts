import {
  descriptionKey,
  DOSED_FIELDS,
  findStoredOverlap,
  groupBy,
  monthsIn,
  productOf,
} from '@amc-portal/amc-core';
import type { Product, ProductVersion } from '@amc-portal/amc-core';
import type { YearEffects } from '@amc-portal/shared-sdk/contract';
import { sql } from 'kysely';
import type { SqlBool } from 'kysely';
import { ApiError, inBatches } from '../../platform';
import type { Transaction } from '../../platform';
import { loadEditionInForce } from '../../reference';
import { OpenYear } from './OpenYear';
import { readSourceLines } from './periodLines';
import { readVersions, toVersion, toVersionColumns } from './products';
import type { PlacedVersion } from './products';
import { sumAgain } from './recalculate';
import { readSources, toSource } from './sources';
import { isLocked, readSubmissionsOf } from './submissions';
import type { Submission } from './submissions';
import { YearWatch } from './yearEffects';

export interface ProductChange {
  from: ProductVersion;
  to: Product;
  /** For a real change, such as `2023-07`. Without it, `from` was wrong all along. */
  fromMonth?: string;
}

interface Move {
  from: ProductVersion;
  to: ProductVersion;
  fromMonth?: string;
}

async function addVersion(
  trx: Transaction,
  product: Product,
  of: PlacedVersion,
  fromMonth = of.fromMonth,
): Promise<ProductVersion> {
  const columns = toVersionColumns(product, {
    registry_id: of.registryId,
    from_month: fromMonth,
    is_current: of.isCurrent ? 1 : 0,
  });
  return toVersion(
    await trx
      .insertInto('product_versions')
      .values(columns)
      .returningAll()
      .executeTakeFirstOrThrow(),
  );
}

/** A wrong value is wrong in each version that has it. */
function correctedLike(version: ProductVersion, { from, to }: ProductChange): Product | null {
  if (version.versionId === from.versionId) return to;
  const fields = ([...DOSED_FIELDS, 'label', 'productId'] as const).filter(
    (field) => from[field] !== to[field] && version[field] === from[field],
  );
  return fields.length > 0
    ? { ...productOf(version), ...Object.fromEntries(fields.map((field) => [field, to[field]])) }
    : null;
}

async function writeVersions(
  trx: Transaction,
  country: string,
  changes: readonly ProductChange[],
): Promise<Move[]> {
  const standing = (await readVersions(trx, country)).filter(
    ({ correctedTo }) => correctedTo === null,
  );
  const histories = groupBy(standing, ({ registryId }) => registryId);
  const changed = new Set(changes.map(({ from }) => from.registryId));
  const others = standing.filter(
    ({ registryId, origin }) => !changed.has(registryId) && origin !== 'removed',
  );
  const twins = new Map(others.map((one) => [descriptionKey(one), one]));
  const moves: Move[] = [];

  for (const change of changes) {
    const { from, fromMonth } = change;
    const history = histories.get(from.registryId) ?? [];
    for (const version of history) {
      const product = fromMonth
        ? version.versionId === from.versionId && change.to
        : correctedLike(version, change);
      if (!product) continue;
      // A product that a file brought, and that turns out to be another one, becomes that one.
      const isAlone = !fromMonth && history.length === 1 && version.origin === 'data';
      const to =
        (isAlone && twins.get(descriptionKey(product))) ||
        (await addVersion(trx, product, version, fromMonth));
      const corrected_to = fromMonth ? null : to.versionId;
      await trx
        .updateTable('product_versions')
        .set({ is_current: 0, corrected_to })
        .where('id', '=', version.versionId)
        .execute();
      moves.push({ from: version, to, fromMonth });
    }
    await trx
      .updateTable('products')
      .set((column) => ({ version: column('version', '+', 1) }))
      .where('id', '=', from.registryId)
      .execute();
  }
  return moves;
}

/** A row that spans the month of a real change stays with the version of its first month. */
async function markRows(
  trx: Transaction,
  years: Submission[],
  { from, to, fromMonth }: Move,
): Promise<void> {
  let rows = trx
    .updateTable('source_rows')
    .set({ next_version_id: to.versionId })
    .where((is) =>
      is.or([
        is.and([is('version_id', '=', from.versionId), is('next_version_id', 'is', null)]),
        is('next_version_id', '=', from.versionId),
      ]),
    );
  if (fromMonth) {
    const [year = 0, month = 1] = fromMonth.split('-').map(Number);
    const idsWhere = (test: (other: number) => boolean): number[] => [
      0,
      ...years.filter((one) => test(one.year)).map(({ id }) => id),
    ];
    const earlier = monthsIn({ first: 1, last: month - 1 });
    rows = rows.where((is) =>
      is.or([
        is(
          'submission_id',
          'in',
          idsWhere((other) => other > year),
        ),
        is.and([
          is(
            'submission_id',
            'in',
            idsWhere((other) => other === year),
          ),
          sql<SqlBool>`(months & ${earlier}) = 0`,
        ]),
      ]),
    );
  }
  await rows.execute();
}

/** Changes products of the registry. Open years follow, and locked ones keep their figures. Hold the country's lock. */
export async function changeProducts(
  trx: Transaction,
  country: string,
  changes: readonly ProductChange[],
): Promise<YearEffects> {
  const watch = new YearWatch(trx);
  if (changes.length === 0) return watch.effects();
  const edition = await loadEditionInForce(trx);
  const years = await readSubmissionsOf(trx, country);
  const moves = await writeVersions(trx, country, changes);
  for (const move of moves) await markRows(trx, years, move);

  const byTarget = new Map(moves.map((move) => [move.to.versionId, move]));
  const waiting: { submission_id: number; current_atc5: string; next_version_id: number | null }[] =
    [];
  for (const ids of inBatches([...byTarget.keys()])) {
    const rows = trx
      .selectFrom('source_rows')
      .select(['submission_id', 'current_atc5', 'next_version_id'])
      .distinct();
    waiting.push(
      ...(await rows.where('next_version_id', 'in', ids).where('is_replaced', '=', 0).execute()),
    );
  }

  for (const submission of years) {
    const own = waiting.filter((one) => one.submission_id === submission.id);
    const ownMoves = own.flatMap((one) => byTarget.get(one.next_version_id ?? 0) ?? []);
    if (own.length === 0) continue;
    if (isLocked(submission)) {
      if (ownMoves.some(({ from, to }) => DOSED_FIELDS.some((field) => from[field] !== to[field])))
        await watch.markOutdated(submission);
      continue;
    }
    await watch.watch(submission);
    const year = await OpenYear.open(trx, country, submission.year, edition);
    const codes = new Set([
      ...own.map((one) => one.current_atc5),
      ...ownMoves.map(({ to }) => edition.reference.currentAtc(to.atc5)),
    ]);
    await sumAgain(trx, year.submission, edition.reference, { codes: [...codes] });
    // Another code can move a product into a class that other rows already cover.
    if (ownMoves.some(({ from, to }) => from.atc5 !== to.atc5)) {
      const overlap = findStoredOverlap(
        await readSourceLines(trx, submission),
        (await readSources(trx, country)).map(toSource),
      );
      if (overlap) throw new ApiError(409, 'change_counts_twice', overlap);
    }
    await year.close();
  }
  return watch.effects();
}
