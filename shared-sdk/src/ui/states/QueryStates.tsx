import { Skeleton } from 'antd';
import type { ReactNode } from 'react';
import { useTexts } from '../texts';
import { EmptyState } from './EmptyState';
import { FailedState } from './FailedState';

export interface QueryLike<Data> {
  data: Data | undefined;
  error: unknown;
  isFetching: boolean;
  refetch: () => unknown;
}

interface QueryStatesProps<Data> {
  query: QueryLike<Data>;
  isEmpty?: (data: Data) => boolean;
  /** An `EmptyState` that offers the next step. */
  empty?: ReactNode;
  /** The room to keep while loading, so that the page does not jump. */
  height?: number;
  children: (data: Data) => ReactNode;
}

/** Shows a query as loading, failed, empty or full. A failed reload hides its outdated data. */
export function QueryStates<Data>(props: QueryStatesProps<Data>): ReactNode {
  const { query, isEmpty, empty, height, children } = props;
  const t = useTexts();

  if (query.error && !query.isFetching) {
    return <FailedState error={query.error} onRetry={() => void query.refetch()} />;
  }
  if (query.error || query.data === undefined) {
    return (
      <div role="status" aria-label={t('states.loading')} style={{ minHeight: height }}>
        <Skeleton active title={false} paragraph={{ rows: 4 }} />
      </div>
    );
  }
  if (isEmpty?.(query.data)) return empty ?? <EmptyState title={t('states.empty')} />;
  return children(query.data);
}
