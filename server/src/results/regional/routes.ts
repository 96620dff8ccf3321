import type { AddRoute, Services } from '../../platform';
import { FIGURES } from '../charts/figureGuard';
import { countingOf, readYear } from '../charts/figures';
import { refuseFocus } from '../charts/focus';
import { withItems } from '../comparison/jsonItems';
import { readProvinceFigures } from './readProvinceFigures';
import { readRegion } from './readRegion';

export function regionalRoutes(route: AddRoute, { database }: Services): void {
  route(
    'GET aggregate-data/regional/',
    { permission: ['view_countrycomparison'], reach: 'approved-figures' },
    async ({ query, actor, t, reply }) => {
      refuseFocus(query);
      const region = await readRegion(database.read, actor, query.reporting_year, t.language);
      return withItems(reply, { region: { ...region, countries: [] } }, region.countries);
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
