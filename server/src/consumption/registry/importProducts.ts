import { isDeepStrictEqual } from 'node:util';
import { CONSUMPTION_HEADERS, readProducts, withoutLineDetails } from '@amc-portal/amc-core';
import type { DecimalMark, Finding, Product } from '@amc-portal/amc-core';
import {
  assertCountry,
  change,
  digestFindings,
  found,
  insertMany,
  openSheets,
  refuseOnError,
} from '../../platform';
import type { Actor, Database, FindingDigest, Queries, UploadedFile } from '../../platform';
import { checkCountry, ensureCountry, loadEditionInForce, lockCountry } from '../../reference';
import { readRows } from '../ledger/rows';
import { productOf, selectProducts, toColumns, updateProduct } from './queries';
import type { StoredProduct } from './queries';
import { readingOptions } from './typedProduct';

export interface ProductsRequest {
  actor: Actor;
  source: { uploadId: number } | { file: UploadedFile; country: string; decimalMark?: DecimalMark };
  isDryRun: boolean;
}

export interface ProductsOutcome {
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
  const products = new Map<string, Product>();
  const years = db
    .selectFrom('submissions')
    .select(['id', 'year'])
    .where('country', '=', country)
    .orderBy('year');
  for (const submission of await years.execute()) {
    for await (const { row, uploadId: owner } of readRows(db, submission)) {
      if (owner !== uploadId || row.kind !== 'product') continue;
      const {
        productId,
        label,
        packsize,
        strength,
        strengthUnit,
        concentrationVolume,
        volume,
        details,
      } = row;
      const { atc5, route, salt, combination } = row;
      const sizes = { packsize, strength, strengthUnit, concentrationVolume, volume };
      products.set(productId, {
        productId,
        label,
        ...sizes,
        details: withoutLineDetails(details),
        atc5,
        route,
        salt,
        combination,
      });
    }
  }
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

/** A file adds and updates. An upload's products only add, so that corrections in the registry stay. */
export async function importProducts(
  database: Database,
  request: ProductsRequest,
): Promise<ProductsOutcome> {
  const { country, name, products, findings } = await readCatalogue(database.read, request);

  async function compare(
    db: Queries,
  ): Promise<{ added: Product[]; changed: [StoredProduct, Product][]; outcome: ProductsOutcome }> {
    const stored = new Map(
      (await selectProducts(db, country).execute()).map((one) => [one.product_id, one]),
    );
    const added = products.filter(({ productId }) => !stored.has(productId));
    const changed = products.flatMap((product): [StoredProduct, Product][] => {
      const before = 'file' in request.source && stored.get(product.productId);
      return before && !isDeepStrictEqual(productOf(before), product) ? [[before, product]] : [];
    });
    const unchanged = products.length - added.length - changed.length;
    return {
      added,
      changed,
      outcome: {
        added: added.length,
        changed: changed.length,
        unchanged,
        digest: digestFindings(findings),
      },
    };
  }

  if (request.isDryRun) return (await compare(database.read)).outcome;
  return change(database, request.actor, async (work) => {
    await lockCountry(work.trx, country);
    await ensureCountry(work, request.actor, country);
    const { added, changed, outcome } = await compare(work.trx);
    await insertMany(work.trx, 'registry_products', added, (product) =>
      toColumns(country, product),
    );
    for (const [stored, product] of changed) await updateProduct(work.trx, stored, product);
    const after = { added: added.length, changed: changed.length };
    work.log({ kind: 'registry', action: 'import', subject: name, country, after });
    return outcome;
  });
}
