import { Card, Flex, Typography } from 'antd';
import { useId, type ReactElement, type ReactNode } from 'react';

interface SectionProps {
  title: string;
  description?: ReactNode;
  /** Controls beside the title. */
  tools?: ReactNode;
  children: ReactNode;
}

/** A titled card, which a screen reader lists as a region of the page. */
export function Section({ title, description, tools, children }: SectionProps): ReactElement {
  const titleId = useId();
  return (
    <Card
      role="region"
      aria-labelledby={titleId}
      style={{ height: '100%' }}
      styles={{ body: { padding: 20 } }}
    >
      <Flex vertical gap={16}>
        <Flex wrap gap={8} justify="space-between" align="flex-start">
          <div style={{ flex: '1 1 200px' }}>
            <Typography.Title id={titleId} level={2} style={{ margin: 0, fontSize: 16 }}>
              {title}
            </Typography.Title>
            {description && <Typography.Text type="secondary">{description}</Typography.Text>}
          </div>
          {tools}
        </Flex>
        {children}
      </Flex>
    </Card>
  );
}
