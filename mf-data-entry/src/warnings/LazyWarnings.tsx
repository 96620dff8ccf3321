import { QueryStates } from '@amc-portal/shared-sdk/ui';
import { useQuery } from '@tanstack/react-query';
import { Skeleton } from 'antd';
import { Suspense, type ReactElement, type ReactNode } from 'react';
import type * as Parts from './parts';

/** Fetches the code and texts of the warnings apart from the page that shows them. */
export function LazyWarnings(props: {
  children: (parts: typeof Parts) => ReactNode;
}): ReactElement {
  // Unlike React.lazy, a query can be retried after a failed download.
  const parts = useQuery({
    queryKey: ['warning-parts'],
    queryFn: () => import(/* webpackChunkName: "warnings" */ './parts'),
    staleTime: 'static',
    structuralSharing: false,
  });
  return (
    <Suspense fallback={<Skeleton active title={false} />}>
      <QueryStates query={parts}>{props.children}</QueryStates>
    </Suspense>
  );
}
