import { Input } from 'antd';
import { useState, type ReactElement } from 'react';

interface DayInputProps {
  id: string;
  day: string | undefined;
  onChange: (day: string | undefined) => void;
}

/** Keeps what is typed to itself until the year has four digits. */
export function DayInput({ id, day, onChange }: DayInputProps): ReactElement {
  const [typed, setTyped] = useState<string>();
  return (
    <Input
      id={id}
      type="date"
      max="9999-12-31"
      value={typed ?? day ?? ''}
      onBlur={() => setTyped(undefined)}
      onChange={({ target: { value } }) => {
        setTyped(value);
        if (!value.startsWith('0')) onChange(value || undefined);
      }}
    />
  );
}
