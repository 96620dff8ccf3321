import { useApiQuery, useCan, useProfile } from '@amc-portal/shared-sdk';
import { useIsFetching } from '@tanstack/react-query';
import { lazy, Suspense, useEffect, useState, type ReactElement } from 'react';

const QUIET_MS = 300;
const ToDoList = lazy(async () => ({ default: (await import('./ToDoList')).ToDoList }));

/** Asks only once the figures have come, and loads its list only if something waits. */
export function ToDo({ country }: { country: string }): ReactElement | null {
  const isOwn = useProfile()?.country === country;
  const can = useCan();
  const isBusy = useIsFetching() > 0;
  const [hasSettled, setHasSettled] = useState(false);
  useEffect(() => {
    const timer = isBusy ? undefined : setTimeout(() => setHasSettled(true), QUIET_MS);
    return () => clearTimeout(timer);
  }, [isBusy]);
  const enabled =
    hasSettled && isOwn && can('view_glassproductdata') && can('add_glassproductdata');
  const toDo = useApiQuery(
    'GET sources/to-do/',
    { query: { country } },
    { enabled, isSilent: true },
  ).data?.data;
  if (!toDo) return null;

  const { late_sources, open_warnings, returned_years, waiting_files } = toDo;
  if (late_sources.length + open_warnings.length + returned_years.length + waiting_files === 0)
    return null;
  return (
    <Suspense>
      <ToDoList country={country} toDo={toDo} />
    </Suspense>
  );
}
