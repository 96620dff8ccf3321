import { isDeepStrictEqual } from 'node:util';
import {
  CONSUMPTION_HEADERS,
  descriptionKey,
  groupBy,
  labelKey,
  productOf,
  readProducts,
} from '@amc-portal/amc-core';
import type { DecimalMark, Finding, Product } from '@amc-portal/amc-core';
import type { YearEffects } from '@amc-portal/shared-sdk/contract';
import {
  assertCountry,
  changeOrRehearse,
  digestFindings,
  found,
  openSheets,
  refuseOnError,
} from '../../platform';
import type { Actor, Database, FindingDigest, Queries, UploadedFile } from '../../platform';
import { checkCountry, ensureCountry, loadEditionInForce, lockCountry } from '../../reference';
import { changeProducts } from '../ledger/changeProducts';
import type { ProductChange } from '../ledger/changeProducts';
import { setOrigin, toVersion } from '../ledger/products';
import { selectProducts } from './queries';
import type { StoredProduct } from './queries';
import { registerProducts } from './service';
import { readingOptions } from './typedProduct';

export interface ProductsRequest {
  actor: Actor;
  source: { uploadId: number } | { file: UploadedFile; country: string; decimalMark?: DecimalMark };
  isDryRun: boolean;
}

export interface ProductsOutcome extends YearEffects {
  added: number;
  changed: number;
  unchanged: number;
  digest: FindingDigest;
}

interface Catalogue {
  country: string;
  name: string;
  products: Product[];
  findings: Finding[];
}

/** Where years describe a product differently, the latest year's description holds. */
async function readUploaded(db: Queries, actor: Actor, uploadId: number): Promise<Catalogue> {
  const upload = db
    .selectFrom('uploads')
    .innerJoin('files', 'files.id', 'uploads.file_id')
    .select(['country', 'name']);
  const { country, name } = found(
    await upload.where('uploads.id', '=', uploadId).executeTakeFirst(),
  );
  assertCountry(actor, country);
  const used = await db
    .selectFrom('source_rows')
    .innerJoin('submissions', 'submissions.id', 'source_rows.submission_id')
    .innerJoin('product_versions as own', 'own.id', 'source_rows.version_id')
    .innerJoin('product_versions', 'product_versions.registry_id', 'own.registry_id')
    .selectAll('product_versions')
    .select('year')
    .distinct()
    .where((is) =>
      is.and({ upload_id: uploadId, is_replaced: 0, 'product_versions.is_current': 1 }),
    )
    .orderBy('year')
    .orderBy('product_versions.id')
    .execute();
  const products = new Map(used.map((stored) => [stored.product_id, productOf(toVersion(stored))]));
  return { country, name, products: [...products.values()], findings: [] };
}

async function readCatalogue(db: Queries, { actor, source }: ProductsRequest): Promise<Catalogue> {
  if ('uploadId' in source) return readUploaded(db, actor, source.uploadId);
  const { file, country, decimalMark } = source;
  await checkCountry(db, actor, country);
  const sheets = await openSheets(file, { knownHeaders: CONSUMPTION_HEADERS });
  const options = await readingOptions(db, country, await loadEditionInForce(db));
  const { products, findings } = readProducts(sheets, { ...options, decimalMark });
  refuseOnError(findings);
  return { country, name: file.name, products, findings };
}

/** The user's own product with that id, or else the one that files have brought under it. */
function meantBy(product: Product, withId: StoredProduct[] = []): StoredProduct | undefined {
  const namesakes = withId.filter(({ label }) => labelKey(label) === labelKey(product.label));
  return (
    withId.find((one) => descriptionKey(toVersion(one)) === descriptionKey(product)) ??
    withId.find(({ origin }) => origin === 'registry') ??
    (namesakes.length === 1 ? namesakes[0] : undefined)
  );
}

/** A file adds products, and corrects those that it describes otherwise. An upload's products only add. */
export async function importProducts(
  database: Database,
  request: ProductsRequest,
): Promise<ProductsOutcome> {
  const { actor, isDryRun } = request;
  const { country, name, products, findings } = await readCatalogue(database.read, request);
  const isFile = 'file' in request.source;

  return changeOrRehearse(database, actor, isDryRun, async (work) => {
    const { trx, log } = work;
    await lockCountry(trx, country);
    await ensureCountry(work, actor, country);
    const byId = groupBy(await selectProducts(trx, country).execute(), (one) => one.product_id);
    const added: Product[] = [];
    const changes: ProductChange[] = [];
    for (const to of products) {
      const withId = byId.get(to.productId);
      const stored = isFile
        ? meantBy(to, withId)
        : withId?.find(({ origin }) => origin === 'registry');
      const from = stored && toVersion(stored);
      if (from && isFile && !isDeepStrictEqual(productOf(from), to)) changes.push({ from, to });
      else if (stored?.origin !== 'registry') added.push(to);
    }
    await registerProducts(trx, country, added);
    await setOrigin(
      trx,
      changes.map(({ from }) => from.registryId),
      'registry',
    );
    const effects = await changeProducts(trx, country, changes);

    const counts = { added: added.length, changed: changes.length };
    log({ kind: 'registry', action: 'import', subject: name, country, after: counts });
    const unchanged = products.length - added.length - changes.length;
    return { ...counts, ...effects, unchanged, digest: digestFindings(findings) };
  });
}
