import { readSubmitReason } from '../../consumption';
import { chosenCountry, reaches } from '../../platform';
import type { AddRoute, Services } from '../../platform';
import { FIGURES } from './figureGuard';
import { readYear } from './figures';
import { toIndicators } from './indicators';
import { readVisibleSubmissions } from './visibleSubmissions';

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
    };
  });

  route(
    'GET aggregate-data/trace/',
    { permission: ['view_glassproductdata'], reach: 'own-country' },
    async ({ query, actor }) => {
      const which = {
        country: chosenCountry(actor, query.input_country, 'input_country'),
        year: query.reporting_year,
      };
      const submission = (await readVisibleSubmissions(database.read, actor, which)).at(-1);
      return workers.run('traceFigure', { submission, query });
    },
  );
}
