import type { AddRoute, Services } from '../../platform';
import { readOverview } from './readOverview';

export function overviewRoutes(route: AddRoute, { database }: Services): void {
  route(
    'GET aggregate-data/total-dashboard/',
    {
      permission: [
        'view_glassproductdata',
        'view_glassformproductdata',
        'view_glassdatamanagement',
      ],
      reach: 'own-country',
    },
    async ({ actor }) => ({ data: await readOverview(database.read, actor) }),
  );
}
