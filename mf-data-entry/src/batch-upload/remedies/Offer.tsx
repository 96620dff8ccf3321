import { Alert, Flex } from 'antd';
import type { ReactElement, ReactNode } from 'react';

interface OfferProps {
  title: string;
  text: string;
  type?: 'info' | 'warning';
  /** What the user can do about it. */
  children?: ReactNode;
}

export function Offer({ title, text, type = 'warning', children }: OfferProps): ReactElement {
  return (
    <Alert
      type={type}
      showIcon
      title={title}
      description={
        <Flex vertical align="flex-start" gap={12}>
          <span>{text}</span>
          {children}
        </Flex>
      }
    />
  );
}
