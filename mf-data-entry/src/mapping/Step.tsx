import { Flex, Typography } from 'antd';
import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';

interface StepProps {
  title: string;
  text: string;
  children: ReactNode;
}

/** It takes the focus, since the button that led here is gone. */
export function Step({ title, text, children }: StepProps): ReactElement {
  const heading = useRef<HTMLElement>(null);
  useEffect(() => heading.current?.focus(), []);

  return (
    <Flex vertical gap={16}>
      <div>
        <Typography.Title
          ref={heading}
          tabIndex={-1}
          level={3}
          style={{ margin: 0, fontSize: 15, outline: 'none', scrollMarginTop: 96 }}
        >
          {title}
        </Typography.Title>
        <Typography.Text type="secondary">{text}</Typography.Text>
      </div>
      {children}
    </Flex>
  );
}
