import { Flex, Typography } from 'antd';
import type { ReactElement, ReactNode } from 'react';

/** A titled part of the preview. */
export function Part({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <Flex vertical gap={8}>
      <Typography.Title level={3} style={{ margin: 0, fontSize: 14 }}>
        {title}
      </Typography.Title>
      {children}
    </Flex>
  );
}
