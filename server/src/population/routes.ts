import type { Services } from '../app/services';
import type { AddRoute } from '../http/router';
import { addPopulation } from './service';

export function populationRoutes(route: AddRoute, { database }: Services): void {
  route(
    'POST glass-data/population-create/',
    { permission: ['add_totalpopulation'], reach: 'own-country' },
    async ({ body, actor, t }) => ({
      message: t('population_added'),
      data: await addPopulation(database, actor, body),
    }),
  );
}
