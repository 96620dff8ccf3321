import { LEVELS, SECTORS, type Level, type Sector } from '@amc-portal/amc-core';
import type { YearSources } from '@amc-portal/shared-sdk/contract';
import { Button, Flex, Form, Select, Typography } from 'antd';
import type { ReactElement, ReactNode } from 'react';
import { useTexts as useUploadTexts } from '../../batch-upload/texts';
import { useTexts } from '../texts';

export interface CountryYear {
  country: string;
  year: number;
}

export interface YearPartProps extends CountryYear {
  sources: YearSources;
}

export interface StratumValues {
  sector?: Sector | null;
  level?: Level | null;
}

interface StratumFieldsProps {
  /** What no choice means. */
  placeholder: string;
  disabled?: boolean;
}

/** An optional sector and level, as fields of the form around them. */
export function StratumFields(select: StratumFieldsProps): ReactElement {
  const t = useTexts();
  const codes = useUploadTexts();
  const fields = [
    ['sector', SECTORS.map((value) => ({ value, label: codes(`sectors.${value}`) }))],
    ['level', LEVELS.map((value) => ({ value, label: codes(`levels.${value}`) }))],
  ] as const;
  return (
    <Flex wrap gap="0 16px">
      {fields.map(([name, options]) => (
        <Form.Item key={name} name={name} label={t(name)} style={{ flex: '1 1 200px' }}>
          <Select<string> allowClear options={options} {...select} />
        </Form.Item>
      ))}
    </Flex>
  );
}

export function SourceCell({ name, note }: { name: string; note: ReactNode }): ReactElement {
  return (
    <>
      <bdi>{name}</bdi>
      <Typography.Text type="secondary" style={{ display: 'block', fontSize: 12 }}>
        {note}
      </Typography.Text>
    </>
  );
}

interface LineActionProps {
  action: string;
  /** Tells a screen reader one line's button from the next. */
  name: string;
  onClick: () => void;
}

export function LineAction({ action, name, onClick }: LineActionProps): ReactElement {
  const t = useTexts();
  return (
    <Button type="link" size="small" aria-label={t('actionOn', { action, name })} onClick={onClick}>
      {action}
    </Button>
  );
}
