import {
  chosenCountry,
  listedCountry,
  readPage,
  reportFindings,
  toUploadedFile,
} from '../../platform';
import type { AddRoute, Services } from '../../platform';
import { deleteBrands } from './changeBrands';
import { brandCodes, matchingBrands, toRecord } from './queries';

const reach = 'own-country';
const ADDERS = { permission: ['add_glassdatamanagement'], reach } as const;
const DELETERS = { permission: ['delete_glassdatamanagement'], reach } as const;

export function brandRoutes(route: AddRoute, { database, workers }: Services): void {
  route(
    'GET glass-data/brand-list/',
    { permission: ['view_glassdatamanagement'], reach },
    async ({ query, actor }) => {
      const brands = matchingBrands(
        database.read,
        listedCountry(actor, query.country),
        query,
        await brandCodes(database.read, actor, query),
      ).selectAll();
      const { count, results } = await readPage(
        brands,
        { ...query, search: undefined },
        {
          search: [],
          orderings: {
            name: 'name',
            ingredients: 'ingredients',
            scope: 'scope',
            country: 'country',
          },
          defaultOrdering: 'name',
          tieBreaker: 'id',
        },
      );
      return { count, results: results.map(toRecord) };
    },
  );

  route(
    'POST glass-data/brand-upload/',
    ADDERS,
    async ({ form: { brand_file, ...options }, actor, t }) => {
      const { digest, ...data } = await workers.run('uploadBrands', {
        ...options,
        actor,
        file: await toUploadedFile(brand_file),
      });
      const message = options.dry_run
        ? t('upload_checked')
        : t('brands_stored', { added: data.added });
      return { message, data: { ...data, ...reportFindings(t, digest) } };
    },
  );

  route('POST glass-data/brand-add/', ADDERS, async ({ body, actor, t }) => ({
    data: await workers.run('saveBrand', { ...body, actor }),
    message: t('brand_saved'),
  }));

  route(
    'PUT glass-data/brand-update/{id}/',
    { permission: ['change_glassdatamanagement'], reach },
    async ({ params, body, actor, t }) => ({
      data: await workers.run('saveBrand', { ...body, ...params, actor }),
      message: t('brand_saved'),
    }),
  );

  route('POST glass-data/brand-delete/', DELETERS, async ({ body, actor, t }) => {
    const deleted = await deleteBrands(database, actor, body.ids);
    return { message: t('brands_deleted', { deleted }), data: { deleted } };
  });

  route('DELETE glass-data/brand-delete-all/', DELETERS, async ({ query, actor, t }) => {
    const deleted = await workers.run('deleteAllBrands', {
      ...query,
      actor,
      country: chosenCountry(actor, query.country, 'country'),
    });
    return { message: t('brands_deleted', { deleted }), data: { deleted } };
  });
}
