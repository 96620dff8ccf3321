import { ApiError, listedCountry } from '../../platform';
import type { AddRoute, Services } from '../../platform';
import type { DependentYears } from '../countries/dependentYears';
import { isoSubdivisions } from './isoSubdivisions';
import { listProvinces, readProvince } from './queries';
import { addProvince, deleteProvinces, editProvince } from './service';

const PICKER = { permission: 'signed-in', reach: 'own-country' } as const;

export function provinceRoutes(
  route: AddRoute,
  { database, years }: Services & { years: DependentYears },
): void {
  route('GET auth/province-list/', PICKER, ({ actor, query }) => {
    if (actor.hospitalId !== null) throw new ApiError(403, 'not_permitted');
    return listProvinces(database.read, listedCountry(actor, query.country), query, actor.language);
  });

  route(
    'GET auth/province-detail/{id}/',
    { permission: ['view_province'], reach: 'own-country' },
    async ({ actor, params }) => ({ data: await readProvince(database.read, actor, params.id) }),
  );

  route('GET auth/iso-subdivision-list/', PICKER, ({ query }) => {
    const results = isoSubdivisions(query.country);
    return { count: results.length, results };
  });

  route(
    'POST auth/province-create/',
    { permission: ['add_province'], reach: 'own-country' },
    async ({ actor, body, t }) => {
      const data = await addProvince(database, years, actor, body);
      return { message: t('province_added', { name: data.name }), data };
    },
  );

  route(
    'PUT auth/province-update/{id}/',
    { permission: ['change_province'], reach: 'own-country' },
    async ({ actor, params, body, t }) => {
      const data = await editProvince(database, actor, params.id, body);
      return { message: t('province_updated', { name: data.name }), data };
    },
  );

  route(
    'POST auth/province-delete/',
    { permission: ['delete_province'], reach: 'own-country' },
    async ({ actor, body, t }) => {
      const deleted = await deleteProvinces(database, years, actor, body.ids, t);
      return { message: t('provinces_deleted', { count: deleted }), data: { deleted } };
    },
  );
}
