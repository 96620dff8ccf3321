import type { AddRoute, Services } from '../../platform';
import { refuseFocus } from '../charts/focus';
import { compareYears } from './compareYears';
import { asReply } from './jsonItems';
import { readAtcGroups } from './readAtcGroups';

const COMPARISON = { permission: ['view_countrycomparison'], reach: 'approved-figures' } as const;

export function comparisonRoutes(route: AddRoute, services: Services): void {
  route('GET aggregate-data/did-comparision/', COMPARISON, async ({ query, actor, t, reply }) =>
    asReply(reply, await compareYears(services, actor, query, t.language)),
  );

  route('GET aggregate-data/atc3-list/', COMPARISON, async ({ query, actor }) => {
    refuseFocus(query);
    const { codes, editionId } = await readAtcGroups(services, actor, query.scope);
    if (codes.length === 0) return { atc3_values: [] };
    const newest = await services.referenceOf(editionId);
    return { atc3_values: codes.map((code) => ({ code, name: newest.atcName(code) ?? code })) };
  });
}
