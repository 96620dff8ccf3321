import { Input, type InputProps } from 'antd';
import { useState, type ReactElement } from 'react';
import { useLanguage } from '../../index';
import { readTypedNumber } from './readTypedNumber';

/** Text that is no number is passed on as it is, so that it is refused rather than dropped. */
export type TypedNumber = number | string | null;

interface NumberInputProps extends Omit<InputProps, 'value' | 'onChange'> {
  value?: TypedNumber;
  onChange?: (value: TypedNumber) => void;
}

/** antd's InputNumber drops a decimal comma, which turns 1,5 into 15. */
export function NumberInput({ value = null, onChange, ...input }: NumberInputProps): ReactElement {
  const language = useLanguage();
  const [typed, setTyped] = useState<{ text: string; value: TypedNumber }>();
  const options = { useGrouping: false, maximumSignificantDigits: 15, numberingSystem: 'latn' };
  const given = typeof value === 'number' ? value.toLocaleString(language, options) : (value ?? '');
  return (
    <Input
      inputMode="decimal"
      autoComplete="off"
      {...input}
      value={typed?.value === value ? typed.text : given}
      onChange={({ target: { value: text } }) => {
        const next = readTypedNumber(text, language) ?? (text.trim() || null);
        setTyped({ text, value: next });
        onChange?.(next);
      }}
    />
  );
}
