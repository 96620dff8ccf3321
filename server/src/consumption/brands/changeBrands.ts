import { createIngredientsReader, labelKey, readBrandTable } from '@amc-portal/amc-core';
import type { Brand } from '@amc-portal/amc-core';
import type {
  BrandEdit,
  BrandFilters,
  BrandForm,
  BrandInput,
  BrandRecord,
  BrandUpload,
  FindingReport,
} from '@amc-portal/shared-sdk/contract';
import {
  assertCountry,
  assertVersion,
  change,
  digestFindings,
  found,
  inBatches,
  insertMany,
  openSheets,
  refuseOnError,
} from '../../platform';
import type { Actor, Database, FindingDigest, Queries, UploadedFile } from '../../platform';
import { checkCountry, ensureCountry, loadEditionInForce, lockCountry } from '../../reference';
import { brandCodes, matchingBrands, toRecord } from './queries';
import type { StoredBrand } from './queries';

const SAMPLE_BRANDS = 5;

type JudgedBrand = BrandUpload['sample'][number];

async function loadJudge(db: Queries): Promise<(brand: Brand) => JudgedBrand> {
  const read = createIngredientsReader((await loadEditionInForce(db)).tables);
  return ({ name, ingredients }) => {
    const { scope, substance } = read(ingredients);
    return { name, ingredients, scope, substance };
  };
}

/** A name with other ingredients than before stands twice, and is then never read as sure. */
async function findNew(
  db: Queries,
  country: string,
  brands: JudgedBrand[],
): Promise<JudgedBrand[]> {
  const stored = await matchingBrands(db, country)
    .select(['name', 'ingredients', 'is_corrected'])
    .execute();
  const keyOf = ({ name, ingredients }: Brand): string =>
    `${labelKey(name)}\n${ingredients.toLowerCase()}`;
  const known = new Set(stored.map(keyOf));
  const corrected = new Set(
    stored.filter((one) => one.is_corrected).map(({ name }) => labelKey(name)),
  );
  return brands.filter((brand) => !corrected.has(labelKey(brand.name)) && !known.has(keyOf(brand)));
}

export async function uploadBrands(
  database: Database,
  {
    actor,
    country,
    file,
    encoding,
    dry_run,
    ...chosen
  }: Omit<BrandForm, 'brand_file'> & { actor: Actor; file: UploadedFile },
): Promise<Omit<BrandUpload, keyof FindingReport> & { digest: FindingDigest }> {
  await checkCountry(database.read, actor, country);
  const table = readBrandTable(await openSheets(file, { encoding }), {
    name: chosen.name_column,
    ingredients: chosen.ingredients_column,
  });
  refuseOnError(table.findings);
  const brands = table.brands.map(await loadJudge(database.read));
  const antimicrobials = brands.filter(({ scope }) => scope === 'antimicrobial');

  const added = dry_run
    ? await findNew(database.read, country, brands)
    : await change(database, actor, async (work) => {
        await lockCountry(work.trx, country);
        await ensureCountry(work, actor, country);
        const fresh = await findNew(work.trx, country, brands);
        await insertMany(work.trx, 'brands', fresh, (brand) => ({
          country,
          ...brand,
          is_corrected: 0 as const,
        }));
        work.log({
          kind: 'brand',
          action: 'import',
          subject: file.name,
          country,
          after: { added: fresh.length },
        });
        return fresh;
      });
  return {
    lines: table.lines,
    added: added.length,
    unchanged: brands.length - added.length,
    antimicrobials: antimicrobials.length,
    columns: found(table.columns),
    headers: table.headers,
    sample: [
      ...antimicrobials.slice(0, SAMPLE_BRANDS),
      ...brands.filter(({ scope }) => scope !== 'antimicrobial').slice(0, SAMPLE_BRANDS),
    ],
    digest: digestFindings(table.findings),
  };
}

async function findBrand(db: Queries, actor: Actor, id: number): Promise<StoredBrand> {
  const stored = found(
    await db.selectFrom('brands').selectAll().where('id', '=', id).executeTakeFirst(),
  );
  assertCountry(actor, stored.country);
  return stored;
}

/** What a user says of a name takes the place of all that lists have said of it. */
export function saveBrand(
  database: Database,
  { actor, ...request }: { actor: Actor } & (BrandInput | (BrandEdit & { id: number })),
): Promise<BrandRecord> {
  return change(database, actor, async (work) => {
    const { trx, log } = work;
    const { country } = 'id' in request ? await findBrand(trx, actor, request.id) : request;
    await lockCountry(trx, country);
    await ensureCountry(work, actor, country);
    const stored = 'id' in request ? await findBrand(trx, actor, request.id) : undefined;
    if (stored && 'id' in request) assertVersion(stored, request.version);
    const after = {
      name: found(request.name ?? stored?.name),
      ingredients: found(request.ingredients ?? stored?.ingredients),
    };

    const key = labelKey(after.name);
    const all = await matchingBrands(trx, country).select(['id', 'name', 'ingredients']).execute();
    const replaced = all.filter(({ id, name }) => id !== stored?.id && labelKey(name) === key);
    for (const ids of inBatches(replaced.map(({ id }) => id)))
      await trx.deleteFrom('brands').where('id', 'in', ids).execute();

    const values = {
      ...(await loadJudge(trx))(after),
      country,
      is_corrected: 1 as const,
      version: (stored?.version ?? 0) + 1,
    };
    const saved = stored
      ? trx.updateTable('brands').set(values).where('id', '=', stored.id).returningAll()
      : trx.insertInto('brands').values(values).returningAll();
    const earlier = [...(stored ? [stored] : []), ...replaced].map(
      ({ ingredients }) => ingredients,
    );
    const before =
      earlier.length > 0
        ? { name: stored?.name ?? after.name, ingredients: earlier.join('; ') }
        : undefined;
    log({
      kind: 'brand',
      action: before ? 'update' : 'create',
      subject: after.name,
      country,
      before,
      after,
    });
    return toRecord(await saved.executeTakeFirstOrThrow());
  });
}

export function deleteBrands(database: Database, actor: Actor, ids: number[]): Promise<number> {
  return change(database, actor, async ({ trx, log }) => {
    for (const id of new Set(ids)) {
      const { country, name, ingredients } = await findBrand(trx, actor, id);
      await trx.deleteFrom('brands').where('id', '=', id).execute();
      log({
        kind: 'brand',
        action: 'delete',
        subject: name,
        country,
        before: { name, ingredients },
      });
    }
    return new Set(ids).size;
  });
}

export function deleteAllBrands(
  database: Database,
  { actor, country, ...filters }: BrandFilters & { actor: Actor; country: string },
): Promise<number> {
  return change(database, actor, async ({ trx, log }) => {
    const named = await brandCodes(trx, actor, filters);
    const { length: count } = await trx
      .deleteFrom('brands')
      .where('id', 'in', matchingBrands(trx, country, filters, named).select('id'))
      .returning('id')
      .execute();
    log({
      kind: 'brand',
      action: 'delete',
      subject: country,
      country,
      before: { count, ...filters },
    });
    return count;
  });
}
