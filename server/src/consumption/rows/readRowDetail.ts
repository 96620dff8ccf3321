import { dddOfRecord, didOf, daysIn, LEVELS, quantityAt } from '@amc-portal/amc-core';
import type { RowDetail, RowLevel } from '@amc-portal/shared-sdk/contract';
import { assertCountry, assertPermission, found } from '../../platform';
import type { Actor, Queries } from '../../platform';
import { readTerms } from '../ledger/basis';
import { findSubmission } from '../ledger/submissions';
import { toBatchRow, toPlacedRows, withPlace } from './listRows';
import type { PlacedRow } from './listRows';
import { currentRows } from './matchingRows';

async function readLevels(db: Queries, stored: PlacedRow): Promise<RowLevel[]> {
  const { row, result } = stored;
  const termsOf = await readTerms(db, found(await findSubmission(db, stored.country, stored.year)));
  const replacements = await db
    .selectFrom('replaced_rows')
    .innerJoin('uploads', 'uploads.id', 'replaced_rows.upload_id')
    .innerJoin('files', 'files.id', 'uploads.file_id')
    .select(['levels', 'files.name'])
    .where('row_id', '=', stored.id)
    .execute();

  return LEVELS.map((level) => {
    const ddd = dddOfRecord(row, result, level);
    const terms = termsOf({ ...row, level, atc5: result.atc5, amClass: result.amClass });
    return {
      level,
      packages: row.packages[level],
      reported_ddd: row.kind === 'substance' ? row.reportedDdd[level] : null,
      is_counted: row.levels.includes(level),
      replaced_by: replacements.find(({ levels }) => levels.includes(level))?.name ?? null,
      quantity: quantityAt(row, level),
      ddd,
      counting: terms.counting,
      days: daysIn(terms.reportedMonths),
      population: ddd === null ? null : terms.population,
      did: ddd === null || terms.counting !== 'counted' ? null : didOf(ddd, terms),
    };
  });
}

async function readOrigin(
  db: Queries,
  { id, upload_id }: PlacedRow,
): Promise<Pick<RowDetail, 'entry_id' | 'user_name' | 'stored_at'>> {
  if (upload_id !== null) {
    const upload = await db
      .selectFrom('uploads')
      .innerJoin('users', 'users.id', 'uploads.user_id')
      .select(['users.name as user_name', 'uploads.created_at as stored_at'])
      .where('uploads.id', '=', upload_id)
      .executeTakeFirstOrThrow();
    return { ...upload, entry_id: null };
  }
  const entry = await db
    .selectFrom('entries')
    .innerJoin('users', 'users.id', 'entries.user_id')
    .select([
      'entries.id as entry_id',
      'users.name as user_name',
      'entries.updated_at as stored_at',
    ])
    .where('row_id', '=', id)
    .executeTakeFirst();
  return entry ?? { entry_id: null, user_name: null, stored_at: null };
}

export async function readRowDetail(db: Queries, actor: Actor, id: number): Promise<RowDetail> {
  const records = await withPlace(currentRows(db).where('source_rows.id', '=', id)).execute();
  const stored = found((await toPlacedRows(db, records))[0]);
  assertCountry(actor, stored.country);
  if (stored.upload_id !== null) assertPermission(actor, 'view_glassproductdata');
  const { content, dose } = stored.result;
  const product = stored.row.kind === 'product' ? stored.row : null;
  const edition = await db
    .selectFrom('editions')
    .selectAll()
    .where('id', '=', stored.edition_id)
    .executeTakeFirstOrThrow();
  return {
    ...stored,
    ...toBatchRow(stored),
    ...(await readOrigin(db, stored)),
    packsize: product?.packsize ?? null,
    strength: product?.strength ?? null,
    strength_unit: product?.strengthUnit ?? null,
    concentration_volume: product?.concentrationVolume ?? null,
    volume: product?.volume ?? null,
    quantity_unit: product?.quantity?.unit ?? 'packages',
    details: product?.details ?? {},
    content,
    dose,
    by_level: await readLevels(db, stored),
    edition: { ...edition, is_starter: edition.is_starter === 1 },
  };
}
