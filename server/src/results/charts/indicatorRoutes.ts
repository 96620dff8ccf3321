import { readSubmitReason } from '../../consumption';
import { reaches } from '../../platform';
import type { AddRoute, Services } from '../../platform';
import { FIGURES } from './figureGuard';
import { countingOf, readYear } from './figures';
import { toIndicators } from './indicators';

export function indicatorRoutes(
  route: AddRoute,
  { database, referenceOf, workers }: Services,
): void {
  route('GET aggregate-data/indicators/', FIGURES, async ({ query, actor, t }) => {
    const figures = await readYear(database.read, actor, query);
    if (!figures) return { indicators: null };
    const { submission } = figures;
    const isStaff = reaches(actor, submission.country);
    return {
      indicators: {
        ...toIndicators(figures, await referenceOf(submission.edition_id), t),
        submit_reason: isStaff ? await readSubmitReason(database.read, submission) : null,
      },
      ...countingOf(figures),
    };
  });

  route(
    'GET aggregate-data/trace/',
    { permission: ['view_glassproductdata'], reach: 'own-country' },
    async ({ query, actor }) => {
      const figures = await readYear(database.read, actor, query);
      const { submission, focus } = figures ?? {};
      const trace = await workers.run('traceFigure', { submission, focus, query });
      return { ...trace, ...countingOf(figures) };
    },
  );
}
