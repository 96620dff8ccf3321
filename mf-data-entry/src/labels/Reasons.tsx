import type { LabelResult } from '@amc-portal/shared-sdk/contract';
import { Typography } from 'antd';
import type { ReactElement } from 'react';

export function Reasons({ reading }: { reading: LabelResult }): ReactElement {
  return (
    <Typography.Text type="secondary" style={{ fontSize: 13, overflowWrap: 'anywhere' }}>
      {reading.reasons.map(({ message }) => message).join(' ')}
    </Typography.Text>
  );
}
