import { atcPrefix, isInScope } from '@amc-portal/amc-core';
import type { Services } from '../app/services';
import { readVisibleSubmissions } from '../charts/visibleSubmissions';
import type { AddRoute } from '../http/router';
import { compareYears } from './compareYears';
import { readSubstances } from './queries';

const COMPARISON = { permission: ['view_countrycomparison'], reach: 'approved-figures' } as const;

export function comparisonRoutes(route: AddRoute, { database, referenceOf }: Services): void {
  const db = database.read;

  route('GET aggregate-data/did-comparision/', COMPARISON, async ({ query, actor, t }) => ({
    comparison_data: await compareYears(db, actor, query, t),
  }));

  route('GET aggregate-data/atc3-list/', COMPARISON, async ({ query, actor }) => {
    const visible = await readVisibleSubmissions(db, actor, {});
    if (visible.length === 0) return { atc3_values: [] };
    const ids = visible.map(({ id }) => id);
    const codes = (await readSubstances(db, ids))
      .filter((line) => isInScope(line, query.scope))
      .map((line) => atcPrefix(line.atc5, 3));
    const newest = await referenceOf(Math.max(...visible.map((one) => one.edition_id)));
    return {
      atc3_values: [...new Set(codes)]
        .sort()
        .map((code) => ({ code, name: newest.atcName(code) ?? code })),
    };
  });
}
