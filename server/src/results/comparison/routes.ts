import type { AddRoute, Services } from '../../platform';
import { refuseFocus } from '../charts/focus';
import { compareYears } from './compareYears';
import { withItems } from './jsonItems';
import { readAtcGroups } from './readAtcGroups';

const COMPARISON = { permission: ['view_countrycomparison'], reach: 'approved-figures' } as const;

export function comparisonRoutes(route: AddRoute, { database, referenceOf }: Services): void {
  const db = database.read;

  route('GET aggregate-data/did-comparision/', COMPARISON, async ({ query, actor, t, reply }) =>
    withItems(reply, { comparison_data: [] }, await compareYears(db, actor, query, t)),
  );

  route('GET aggregate-data/atc3-list/', COMPARISON, async ({ query, actor }) => {
    refuseFocus(query);
    const { codes, editionId } = await readAtcGroups(db, actor, query.scope);
    if (codes.length === 0) return { atc3_values: [] };
    const newest = await referenceOf(editionId);
    return { atc3_values: codes.map((code) => ({ code, name: newest.atcName(code) ?? code })) };
  });
}
