import { atcPrefix, isInScope } from '@amc-portal/amc-core';
import type { AddRoute, Services } from '../../platform';
import { createPause } from '../charts/createPause';
import { refuseFocus } from '../charts/focus';
import { readVisibleSubmissions } from '../charts/visibleSubmissions';
import { atcLengthOf, compareYears } from './compareYears';
import { readCoarseLines } from './queries';

const ATC3_LENGTH = 4;
const COMPARISON = { permission: ['view_countrycomparison'], reach: 'approved-figures' } as const;

export function comparisonRoutes(route: AddRoute, { database, referenceOf }: Services): void {
  const db = database.read;

  route('GET aggregate-data/did-comparision/', COMPARISON, async ({ query, actor, t }) => ({
    comparison_data: await compareYears(db, actor, query, t),
  }));

  route('GET aggregate-data/atc3-list/', COMPARISON, async ({ query, actor }) => {
    refuseFocus(query);
    const visible = await readVisibleSubmissions(db, actor, {});
    if (visible.length === 0) return { atc3_values: [] };
    const atcLength = Math.max(ATC3_LENGTH, atcLengthOf(query));
    const groups = new Set<string>();
    const pause = createPause();
    for (const submission of visible) {
      await pause();
      for (const line of await readCoarseLines(db, submission, atcLength)) {
        if (isInScope(line, query.scope)) groups.add(line.atc5);
      }
    }
    const codes = [...groups]
      .filter(({ length }) => length >= ATC3_LENGTH)
      .map((code) => atcPrefix(code, 3));
    const newest = await referenceOf(Math.max(...visible.map((one) => one.edition_id)));
    return {
      atc3_values: [...new Set(codes)]
        .sort()
        .map((code) => ({ code, name: newest.atcName(code) ?? code })),
    };
  });
}
