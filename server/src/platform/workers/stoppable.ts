import type { KyselyPlugin } from 'kysely';
import type { Database } from '../database/database';
import { reportBlocked, sealJob, throwIfStopped } from '../progress/reportProgress';

const AFTER_EACH_QUERY: KyselyPlugin = {
  transformQuery: ({ node }) => node,
  transformResult({ result }) {
    throwIfStopped();
    return Promise.resolve(result);
  },
};

/** The database as a job uses it: a job that was stopped ends at its next query, and cannot commit. */
export function stoppable(database: Database): Database {
  return {
    ...database,
    read: database.read.withPlugin(AFTER_EACH_QUERY),
    write(work) {
      reportBlocked(true);
      return database.write(async (trx) => {
        reportBlocked(false);
        const result = await work(trx.withPlugin(AFTER_EACH_QUERY));
        sealJob();
        return result;
      });
    },
  };
}
