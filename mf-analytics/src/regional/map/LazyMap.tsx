import { QueryStates } from '@amc-portal/shared-sdk/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import type { RegionMapProps } from './RegionMap';

export function LazyMap(props: RegionMapProps): ReactElement {
  // Unlike React.lazy, a query can be retried after a failed download.
  const atlas = useQuery({
    queryKey: ['region-map'],
    queryFn: () => import(/* webpackChunkName: "region-map" */ './RegionMap'),
    staleTime: 'static',
    structuralSharing: false,
  });
  return (
    <QueryStates query={atlas} height={420}>
      {({ RegionMap }) => <RegionMap {...props} />}
    </QueryStates>
  );
}
