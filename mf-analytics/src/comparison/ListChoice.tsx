import { Field, matchesSearch } from '@amc-portal/shared-sdk/ui';
import { Select } from 'antd';
import type { ReactElement } from 'react';
import { useTexts } from './texts';
import { listOf } from './useChoices';

interface ListChoiceProps {
  label: string;
  width: number;
  /** Joined by commas, as in the address. */
  value: string | undefined;
  options: { value: string; label: string }[];
  maxCount?: number;
  onChange: (value: string) => void;
}

export function ListChoice({
  label,
  width,
  value,
  onChange,
  ...select
}: ListChoiceProps): ReactElement {
  const t = useTexts();
  return (
    <Field label={label} width={width}>
      {(id) => (
        <Select
          {...select}
          id={id}
          mode="multiple"
          allowClear
          maxTagCount="responsive"
          placeholder={t('filters.all')}
          filterOption={(search, option) => matchesSearch(option?.label ?? '', search)}
          value={listOf(value)}
          onChange={(values) => onChange(values.join())}
        />
      )}
    </Field>
  );
}
