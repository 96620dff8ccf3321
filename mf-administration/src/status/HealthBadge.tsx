import { Badge } from 'antd';
import type { ReactElement } from 'react';

export function HealthBadge({ isWell, text }: { isWell: boolean; text: string }): ReactElement {
  return <Badge status={isWell ? 'success' : 'error'} text={text} />;
}
