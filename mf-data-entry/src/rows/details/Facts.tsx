import { Descriptions, Typography } from 'antd';
import type { ReactElement, ReactNode } from 'react';
import { useTexts } from '../texts';

/** A label and its value. Null is an empty cell, and says so. False leaves the fact out. */
export type Fact = [label: string, value: ReactNode] | false;

export function Blank(): ReactElement {
  return (
    <Typography.Text type="secondary" italic>
      {useTexts()('blank')}
    </Typography.Text>
  );
}

export function Facts({ facts }: { facts: Fact[] }): ReactElement {
  return (
    <Descriptions
      bordered
      size="small"
      column={1}
      styles={{ label: { width: '42%' }, content: { overflowWrap: 'anywhere' } }}
      items={facts
        .filter((fact) => fact !== false)
        .map(([label, value]) => ({ key: label, label, children: value ?? <Blank /> }))}
    />
  );
}
