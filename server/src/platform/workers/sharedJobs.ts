import { randomUUID } from 'node:crypto';
import type { JobView } from '@amc-portal/shared-sdk/contract';
import type { Database } from '../database/database';
import { timeIn } from '../database/dialect';
import type { Bit } from '../database/dialect';
import type { JobQueue } from './JobQueue';

/** The jobs of a server that has died are forgotten after this long. */
const KEPT_MS = 15_000;

declare module '../database/schema' {
  interface Schema {
    jobs: {
      id: string;
      server: string;
      owner: string | null;
      caller_id: string | null;
      view_json: string;
      is_cancelled: Bit;
      expires_at: string;
    };
  }
}

/** A caller's jobs under one of their own names. */
export interface JobName {
  owner: string;
  jobId: string;
}

export interface SharedJobs {
  /** Writes this server's jobs down, and stops those that were cancelled through another. */
  publish(): Promise<void>;
  ofOthers(name?: JobName): Promise<JobView[]>;
  cancel(name: JobName): Promise<void>;
}

/** How the servers of one PostgreSQL database see each other's jobs. */
export function shareJobs(database: Database, queue: JobQueue): SharedJobs {
  const server = randomUUID();
  let seen = new Set<string>();
  let hasRows = false;
  return {
    async publish() {
      // A job that ends within one round is of interest to nobody.
      const jobs = queue.jobs.filter(({ id }) => seen.has(id));
      seen = new Set(queue.jobs.map(({ id }) => id));
      if (jobs.length === 0 && !hasRows) return;
      const rows = jobs.map(({ id, caller, view }) => ({
        id,
        server,
        owner: caller?.owner ?? null,
        caller_id: caller?.jobId ?? null,
        view_json: JSON.stringify(view),
        is_cancelled: 0 as const,
        expires_at: timeIn(KEPT_MS),
      }));
      const stored = await database.write(async (trx) => {
        await trx
          .deleteFrom('jobs')
          .where((is) => is('server', '=', server).or('expires_at', '<', timeIn(0)))
          .where('id', 'not in', ['', ...rows.map(({ id }) => id)])
          .execute();
        if (rows.length === 0) return [];
        return trx
          .insertInto('jobs')
          .values(rows)
          .onConflict((conflict) =>
            conflict.column('id').doUpdateSet(({ ref }) => ({
              view_json: ref('excluded.view_json'),
              expires_at: ref('excluded.expires_at'),
            })),
          )
          .returning(['id', 'is_cancelled'])
          .execute();
      });
      hasRows = rows.length > 0;
      const cancelled = new Set(stored.filter((row) => row.is_cancelled).map(({ id }) => id));
      for (const job of jobs) if (cancelled.has(job.id)) queue.cancel(job);
    },

    async ofOthers(name) {
      const rows = await database.read
        .selectFrom('jobs')
        .select('view_json')
        .where('server', '!=', server)
        .where('expires_at', '>', timeIn(0))
        .where((is) => is.and(name ? { owner: name.owner, caller_id: name.jobId } : {}))
        .execute();
      return rows.map(({ view_json }) => JSON.parse(view_json) as JobView);
    },

    async cancel({ owner, jobId }) {
      await database.write((trx) =>
        trx
          .updateTable('jobs')
          .set({ is_cancelled: 1 })
          .where((is) => is.and({ owner, caller_id: jobId }))
          .execute(),
      );
    },
  };
}
