import type { RegistryImport, RegistryProduct } from '@amc-portal/shared-sdk/contract';
import {
  assertPermission,
  chosenCountry,
  found,
  listedCountry,
  readPage,
  reportFindings,
  toUploadedFile,
} from '../../platform';
import type { AddRoute, Services, Translator } from '../../platform';
import { readEditionInForce } from '../../reference';
import type { ProductsRequest } from './importProducts';
import {
  findProduct,
  readEarlierVersions,
  productSearch,
  selectProducts,
  toRegistryProduct,
} from './queries';
import type { StoredProduct } from './queries';
import { addProduct, deleteAllProducts, deleteProducts } from './service';

const reach = 'own-country';
const READERS = { permission: ['view_glassdatamanagement'], reach } as const;
export const TYPISTS = {
  permission: [
    'view_glassdatamanagement',
    'add_glassformproductdata',
    'change_glassformproductdata',
  ],
  reach,
} as const;
const ADDERS = { permission: ['add_glassdatamanagement'], reach } as const;
const DELETERS = { permission: ['delete_glassdatamanagement'], reach } as const;

export function registryRoutes(
  route: AddRoute,
  { database, workers, referenceOf }: Services,
): void {
  const db = database.read;

  async function show(products: StoredProduct[]): Promise<RegistryProduct[]> {
    const reference = await referenceOf((await readEditionInForce(db)).id);
    return products.map((stored) => toRegistryProduct(stored, reference));
  }
  const showOne = async (stored: StoredProduct): Promise<RegistryProduct> =>
    found((await show([stored]))[0]);

  async function runImport(
    t: Translator,
    request: ProductsRequest,
  ): Promise<{ message: string; data: RegistryImport }> {
    const { digest, years, locked_years, ...counts } = await workers.run('importProducts', request);
    const message = t(request.isDryRun ? 'upload_checked' : 'products_imported', counts);
    return { message, data: { ...counts, years, locked_years, ...reportFindings(t, digest) } };
  }

  route('GET glass-data/list/', READERS, async ({ query, actor }) => {
    const { count, results } = await readPage(
      selectProducts(db, listedCountry(actor, query.country)),
      query,
      {
        ...(await productSearch(db, actor, query.search)),
        orderings: { label: 'label', product_id: 'product_id', atc5: 'atc5', country: 'country' },
        defaultOrdering: 'label',
        tieBreaker: 'registry_id',
      },
    );
    return { count, results: await show(results) };
  });

  route('GET glass-data/detail/{id}/', TYPISTS, async ({ params, actor }) => {
    const product = await findProduct(db, actor, params.id);
    const earlier_versions = await show(await readEarlierVersions(db, product));
    return { data: { ...(await showOne(product)), earlier_versions } };
  });

  route('GET glass-data/list-labels/', TYPISTS, async ({ query, actor }) => {
    const country = chosenCountry(actor, query.input_country, 'input_country');
    const byLabel = new Map<string, RegistryProduct[]>();
    for (const product of await show(
      await selectProducts(db, country).orderBy('label').execute(),
    )) {
      byLabel.set(product.label, [...(byLabel.get(product.label) ?? []), product]);
    }
    return { label_data: Array.from(byLabel, ([label, details]) => ({ label, details })) };
  });

  route('GET glass-data/list-MainGlassData/', TYPISTS, async ({ query, actor }) => {
    const products = selectProducts(db, chosenCountry(actor, query.input_country, 'input_country'));
    const results = await show(
      await products.where('label', '=', query.label).orderBy('product_id').execute(),
    );
    return { count: results.length, results };
  });

  route('POST glass-data/create/', ADDERS, async ({ form, actor, t }) => {
    assertPermission(actor, 'change_glassdatamanagement');
    const country = chosenCountry(actor, form.country, 'country');
    const source = {
      file: await toUploadedFile(form.glass_data),
      country,
      decimalMark: form.decimal_mark,
    };
    return runImport(t, { actor, source, isDryRun: form.dry_run });
  });

  route('POST glass-data/add-from-upload/{id}/', ADDERS, ({ params, actor, t }) =>
    runImport(t, { actor, source: { uploadId: params.id }, isDryRun: false }),
  );

  route('POST glass-data/add/', ADDERS, async ({ body: { country, ...fields }, actor, t }) => ({
    data: await showOne(
      await addProduct(database, actor, chosenCountry(actor, country, 'country'), fields),
    ),
    message: t('product_added'),
  }));

  route(
    'PUT glass-data/update/{id}/',
    { permission: ['change_glassdatamanagement'], reach },
    async ({ params, body, actor, t }) => {
      const { product, ...effects } = await workers.run('editProduct', {
        actor,
        id: params.id,
        edit: body,
      });
      return {
        data: { ...(await showOne(product)), ...effects },
        message: t(body.dry_run ? 'change_previewed' : 'product_updated'),
      };
    },
  );

  route('POST glass-data/delete/', DELETERS, async ({ body, actor, t }) => {
    const deleted = await deleteProducts(database, actor, body.ids);
    return { message: t('products_deleted', { count: deleted }), data: { deleted } };
  });

  route('DELETE glass-data/delete-all/', DELETERS, async ({ query, actor, t }) => {
    const deleted = await deleteAllProducts(
      database,
      actor,
      chosenCountry(actor, query.country, 'country'),
      query.search,
    );
    return { message: t('products_deleted', { count: deleted }), data: { deleted } };
  });
}
