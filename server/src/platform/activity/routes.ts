import type { AddRoute } from '../http/router';
import type { Services } from '../http/services';
import { exportCodes, exportWords } from './exportEntries';
import { listEntries, matchingEntries, readOptions } from './queries';
import { readWording } from './wording';

const READ_LOG = { permission: ['view_deletelog'], reach: 'own-country' } as const;

export function activityRoutes(route: AddRoute, { database, workers }: Services): void {
  const db = database.read;

  route('GET system/all-history/', READ_LOG, ({ query, actor }) =>
    // A search reads every entry, and on SQLite that would hold the request thread.
    query.search
      ? workers.run('searchLog', { actor, query })
      : listEntries(database, { actor, query }),
  );

  route('GET system/history-options/', READ_LOG, async ({ actor, t }) =>
    readOptions(db, actor, await readWording(db, t)),
  );

  route('GET system/history-export/', READ_LOG, async ({ query, actor, t }) => {
    const wording = await readWording(db, t);
    const entries = matchingEntries(db, actor, query, wording);
    return query.format === 'words' ? exportWords(entries, wording) : exportCodes(entries);
  });
}
