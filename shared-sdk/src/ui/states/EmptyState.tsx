import { Empty, Flex, Typography } from 'antd';
import type { ReactElement, ReactNode } from 'react';

interface EmptyStateProps {
  title: string;
  description?: ReactNode;
  /** The next step, as one or two buttons. */
  actions?: ReactNode;
}

export function EmptyState({ title, description, actions }: EmptyStateProps): ReactElement {
  return (
    <Flex vertical align="center" gap={8} style={{ padding: '24px 0', textAlign: 'center' }}>
      <Empty
        aria-hidden
        image={Empty.PRESENTED_IMAGE_SIMPLE}
        description={false}
        style={{ margin: 0 }}
      />
      <Typography.Text strong style={{ fontSize: 16 }}>
        {title}
      </Typography.Text>
      {description && (
        <Typography.Text type="secondary" style={{ maxWidth: 520 }}>
          {description}
        </Typography.Text>
      )}
      {actions && (
        <Flex wrap gap={8} justify="center" style={{ marginTop: 8 }}>
          {actions}
        </Flex>
      )}
    </Flex>
  );
}
