import type { AddRoute } from '../http/router';
import type { Services } from '../http/services';
import { exportEntries } from './exportEntries';
import { listEntries, matchingEntries, readOptions } from './queries';

const READ_LOG = { permission: ['view_deletelog'], reach: 'own-country' } as const;

export function activityRoutes(route: AddRoute, { database }: Services): void {
  route('GET system/all-history/', READ_LOG, ({ query, actor }) =>
    listEntries(database.read, actor, query),
  );

  route('GET system/history-options/', READ_LOG, ({ actor }) => readOptions(database.read, actor));

  route('GET system/history-export/', READ_LOG, ({ query, actor }) =>
    exportEntries(matchingEntries(database.read, actor, query)),
  );
}
