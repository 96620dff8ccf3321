import type { AddRoute, Services } from '../../platform';
import { readVisibleSubmissions } from '../charts/visibleSubmissions';
import { readAnswers } from './readAnswers';

export function questionnaireRoutes(route: AddRoute, { database }: Services): void {
  route(
    'GET exports/glass-questionnaire/',
    { permission: ['view_extractdata'], reach: 'own-country' },
    async ({ query, actor }) => {
      const [submission] = await readVisibleSubmissions(database.read, actor, query);
      return {
        data: submission
          ? await readAnswers(database.read, submission)
          : { status: null, national_population: null, answers: [] },
      };
    },
  );
}
