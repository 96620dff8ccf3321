import { Select } from 'antd';
import type { ReactElement } from 'react';
import { Field } from '../layout/Field';
import { SEARCH_BY_LABEL } from './matchesSearch';

interface FilterSelectProps {
  label: string;
  /** What no choice means, such as "All years". */
  placeholder: string;
  value: string | undefined;
  options: { value: string; label: string }[];
  onChange: (value: string | undefined) => void;
  width?: number;
}

/** One filter of a list. */
export function FilterSelect({ label, width = 180, ...select }: FilterSelectProps): ReactElement {
  const { placeholder, value = '', options, onChange } = select;
  return (
    <Field label={label} width={width}>
      {(id) => (
        <Select
          id={id}
          value={value}
          options={[{ value: '', label: placeholder }, ...options]}
          showSearch={SEARCH_BY_LABEL}
          popupMatchSelectWidth={false}
          onChange={(chosen) => onChange(chosen || undefined)}
        />
      )}
    </Field>
  );
}
