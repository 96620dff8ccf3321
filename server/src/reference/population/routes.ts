import { listedCountry } from '../../platform';
import type { AddRoute, Services } from '../../platform';

/** The table's other calls are in tables/. */
export function populationRoutes(route: AddRoute, { database }: Services): void {
  route(
    'GET glass-data/population-gaps/',
    { permission: ['view_totalpopulation'], reach: 'own-country' },
    async ({ query, actor }) => {
      const country = listedCountry(actor, query.country);
      const results = await database.read
        .selectFrom('summary_lines')
        .innerJoin('submissions', 'submissions.id', 'summary_lines.submission_id')
        .select(['country', 'year'])
        .distinct()
        .where('population', 'is', null)
        .where('left_out', 'is', null)
        .$if(country !== null, (gaps) => gaps.where('country', '=', country))
        .orderBy('country')
        .orderBy('year')
        .execute();
      return { count: results.length, results };
    },
  );
}
