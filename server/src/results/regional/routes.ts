import type { AddRoute, Services } from '../../platform';
import { readRegion } from './readRegion';

export function regionalRoutes(route: AddRoute, { database }: Services): void {
  route(
    'GET aggregate-data/regional/',
    { permission: ['view_countrycomparison'], reach: 'approved-figures' },
    async ({ query, actor, t }) => ({
      region: await readRegion(database.read, actor, query.reporting_year, t.language),
    }),
  );
}
