import type { AddRoute, Services } from '../../platform';
import { TYPISTS } from '../registry/routes';

export function labelRoutes(route: AddRoute, { workers }: Services): void {
  route('POST glass-data/read-labels/', TYPISTS, async ({ body, actor, t }) => ({
    results: await workers.run('readLabels', {
      ...body,
      country: body.country ?? actor.country,
      language: t.language,
    }),
  }));
}
