import { QueryStates } from '@amc-portal/shared-sdk/ui';
import { useQuery } from '@tanstack/react-query';
import { Skeleton } from 'antd';
import { Suspense, type ReactElement } from 'react';
import type { TableAssistantProps } from './TableAssistant';

export function LazyTableAssistant(props: TableAssistantProps): ReactElement {
  // Unlike React.lazy, a query can be retried after a failed download, with the file still chosen.
  const code = useQuery({
    queryKey: ['table-assistant'],
    queryFn: () => import('./TableAssistant'),
    staleTime: 'static',
    structuralSharing: false,
  });
  return (
    <Suspense fallback={<Skeleton active title={false} />}>
      <QueryStates query={code}>
        {({ TableAssistant }) => <TableAssistant {...props} />}
      </QueryStates>
    </Suspense>
  );
}
