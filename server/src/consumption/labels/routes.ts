import { setImmediate } from 'node:timers/promises';
import type { LabelResult } from '@amc-portal/shared-sdk/contract';
import type { AddRoute, Services } from '../../platform';
import { TYPISTS } from '../registry/routes';
import { describeReading } from './describeReading';
import { loadLabelReader } from './loadLabelReader';

const LABELS_IN_A_TURN = 200;

export function labelRoutes(route: AddRoute, { database }: Services): void {
  route('POST glass-data/read-labels/', TYPISTS, async ({ body, actor, t }) => {
    const readLabel = await loadLabelReader(database.read, body.country ?? actor.country);
    const results: LabelResult[] = [];
    for (const label of body.labels) {
      results.push(describeReading(t, readLabel(label)));
      // Other calls get their turn during a long list.
      if (results.length % LABELS_IN_A_TURN === 0) await setImmediate();
    }
    return { results };
  });
}
