import { Card, Flex, Typography } from 'antd';
import { useId, type ReactElement, type ReactNode } from 'react';

const DIGIT_WIDTH_EM = 0.65;

interface FigureTileProps {
  label: ReactNode;
  /** Already formatted. */
  value: string;
  note?: ReactNode;
}

export function FigureTile({ label, value, note }: FigureTileProps): ReactElement {
  const labelId = useId();
  // A long number shrinks to the tile's width, since it must not break.
  const fontSize = `min(clamp(18px, 4.6vw, 28px), ${100 / (DIGIT_WIDTH_EM * value.length)}cqi)`;
  return (
    <Card
      role="group"
      aria-labelledby={labelId}
      style={{ height: '100%' }}
      styles={{ body: { padding: 16 } }}
    >
      <Flex vertical gap={2} style={{ containerType: 'inline-size' }}>
        <Typography.Text id={labelId} style={{ fontWeight: 500 }}>
          {label}
        </Typography.Text>
        <Typography.Text strong style={{ fontSize, lineHeight: 1.3, whiteSpace: 'nowrap' }}>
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
