import { useQueryClient, type Query } from '@tanstack/react-query';
import type { CallName } from '../contract';
import { ApiFailure } from './ApiFailure';

const REFERENCE_TABLES = /^GET data-upload\/(reference-tables|[\w-]+-data-(list|detail))\//;
const APART_FROM_DATA =
  /^GET (resources\/|auth\/(iso-|permission-|admin-role-|assignable-role-|access-request-))/;
/** These show users' names, or the countries that come with a first user. */
const ABOUT_USERS =
  /^GET (system\/|auth\/(?!iso-|permission-)|sources\/(list|board)\/|.*\/(graph-note|submission|upload-data|edition)-)/;

// A figure must never be outdated, so a query counts as one unless it is known not to be.
const TOPICS = {
  /** A country's data: rows, products, sources, populations, the state of a year. */
  figures: (name: string): boolean => !APART_FROM_DATA.test(name) && !REFERENCE_TABLES.test(name),
  /** The reference tables, and the figures that follow from them. */
  reference: (name: string): boolean => !APART_FROM_DATA.test(name),
  users: (name: string): boolean => ABOUT_USERS.test(name),
  all: (): boolean => true,
};

/** The queries that a change touches: by name, or all those of a topic. */
export type Touched = CallName[] | keyof typeof TOPICS;

function isTouched(touched: Touched, { queryKey }: Query): boolean {
  const name = String(queryKey[0]);
  if (typeof touched === 'string') return TOPICS[touched](name);
  // Every change is in the log.
  return touched.some((one) => one === name || name.startsWith('GET system/'));
}

export interface Refresh {
  afterSuccess: () => void;
  afterFailure: (error: unknown) => void;
}

/** Keeps what is fetched in step with a change. `useApiMutation` does so by itself. */
export function useRefresh(touched: Touched): Refresh {
  const client = useQueryClient();
  function refresh(refetchType: 'active' | 'none'): void {
    const predicate = (query: Query): boolean => isTouched(touched, query);
    // What is merely marked as stale would show its old figures while it reloads.
    client.removeQueries({ predicate: (one) => one.getObserversCount() === 0 && predicate(one) });
    void client.invalidateQueries({ predicate, refetchType });
  }
  return {
    afterSuccess: () => refresh('active'),
    afterFailure(error): void {
      if (!(error instanceof ApiFailure)) return;
      if (error.code === 'stale_edit' || error.code === 'already_saved') refresh('active');
      // It may have been stored. A reload would fail now, and take the form off the screen.
      else if (error.status === 0 || error.status >= 500) refresh('none');
    },
  };
}
