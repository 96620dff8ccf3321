import { Flex, Typography } from 'antd';
import type { ReactElement, ReactNode } from 'react';

interface PageProps {
  title: string;
  /** One line on what the page is for. */
  purpose: ReactNode;
  /** The page's main action. */
  action?: ReactNode;
  children: ReactNode;
}

export function Page({ title, purpose, action, children }: PageProps): ReactElement {
  return (
    <Flex vertical gap={16}>
      <Flex wrap gap={12} justify="space-between" align="flex-start">
        <div style={{ flex: '1 1 280px' }}>
          <Typography.Title level={1} style={{ margin: '0 0 4px', fontSize: 24 }}>
            {title}
          </Typography.Title>
          <Typography.Text type="secondary">{purpose}</Typography.Text>
        </div>
        {action}
      </Flex>
      {children}
    </Flex>
  );
}
