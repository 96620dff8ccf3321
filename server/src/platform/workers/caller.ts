import { AsyncLocalStorage } from 'node:async_hooks';

/** Who waits for the jobs of one request. */
export interface JobCaller {
  /** A user or a supplier's source, as `ownerOf` names them. */
  owner: string;
  /** The caller's own name for the work. */
  jobId: string | null;
  hasLeft(): boolean;
}

export function ownerOf(actor: { id: number } | null | undefined, sourceId?: number): string {
  return actor ? `user ${actor.id}` : `source ${sourceId ?? null}`;
}

/** The caller whom the running code serves. Background work has none. */
export const currentCaller = new AsyncLocalStorage<JobCaller | undefined>();

/** For work whose answer several requests await: it must not stop when the first of them leaves. */
export function forAllCallers<Result>(work: () => Result): Result {
  return currentCaller.run(undefined, work);
}
