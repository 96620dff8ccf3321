import type { AddRoute, Services } from '../../platform';
import { FIGURES } from '../charts/figureGuard';
import { countingOf, readYear } from '../charts/figures';
import { refuseFocus } from '../charts/focus';
import { asReply } from '../comparison/jsonItems';
import { readProvinceFigures } from './readProvinceFigures';
import { readRegion } from './readRegion';

export function regionalRoutes(route: AddRoute, services: Services): void {
  const { database } = services;

  route(
    'GET aggregate-data/regional/',
    { permission: ['view_countrycomparison'], reach: 'approved-figures' },
    async ({ query, actor, t, reply }) => {
      refuseFocus(query);
      return asReply(reply, await readRegion(services, actor, query.reporting_year, t.language));
    },
  );

  route('GET aggregate-data/provinces/', FIGURES, async ({ query, actor }) => {
    const figures = await readYear(database.read, actor, query);
    if (!figures) return { results: [] };
    const all = await readProvinceFigures(database.read, figures.submission, query, figures.focus);
    const last = -Number.MAX_VALUE;
    return {
      results: all.sort((a, b) => (b.did ?? last) - (a.did ?? last) || (b.ddd ?? 0) - (a.ddd ?? 0)),
      ...countingOf(figures),
    };
  });
}
