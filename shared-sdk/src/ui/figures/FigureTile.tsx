import { Card, Flex, Typography } from 'antd';
import { useId, type ReactElement, type ReactNode } from 'react';

interface FigureTileProps {
  label: ReactNode;
  /** Already formatted. */
  value: string;
  note?: ReactNode;
}

export function FigureTile({ label, value, note }: FigureTileProps): ReactElement {
  const labelId = useId();
  return (
    <Card
      role="group"
      aria-labelledby={labelId}
      style={{ height: '100%' }}
      styles={{ body: { padding: 16 } }}
    >
      <Flex vertical gap={2}>
        <Typography.Text id={labelId} style={{ fontWeight: 500 }}>
          {label}
        </Typography.Text>
        <Typography.Text strong style={{ fontSize: 'clamp(18px, 4.6vw, 28px)', lineHeight: 1.3 }}>
          {value}
        </Typography.Text>
        {note && (
          <Typography.Text type="secondary" style={{ fontSize: 13 }}>
            {note}
          </Typography.Text>
        )}
      </Flex>
    </Card>
  );
}
