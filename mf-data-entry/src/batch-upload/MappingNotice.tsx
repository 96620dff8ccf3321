import { Skeleton } from 'antd';
import { Suspense, type ReactElement } from 'react';
import { MappingSummary } from '../mapping/MappingSummary';
import type { RemedyProps } from './remedies/remedyProps';

function originOfRefusal({ upload, error }: RemedyProps): 'given' | 'saved' | undefined {
  if (upload.choices.mapping) return 'given';
  return error?.finding_counts?.mapping_saved ? 'saved' : undefined;
}

/** Shows nothing for a file with our headers. */
export function MappingNotice(props: RemedyProps & { onChange: () => void }): ReactElement | null {
  const origin = originOfRefusal(props);
  const used = props.result?.mapping_used ?? (origin && { origin });
  if (!used) return null;
  return (
    <Suspense fallback={<Skeleton active title={false} />}>
      <MappingSummary
        upload={props.upload}
        used={used}
        onChoose={props.onChoose}
        onChange={props.onChange}
      />
    </Suspense>
  );
}
