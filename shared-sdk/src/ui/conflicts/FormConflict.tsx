import type { FormInstance } from 'antd';
import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { NewerValues } from './NewerValues';

type Fields = Record<string, unknown>;

/** The words for fields whose values are ids or codes. A label is needed where the form has none. */
export type FieldWords = Record<string, string | { label: string; text: string } | undefined>;

interface FormConflictProps {
  form: FormInstance;
  formName: string;
  /** The values from which the user started, and those that are stored now. */
  opened: Fields;
  stored: Fields;
  words?: FieldWords;
  onTaken: () => void;
}

function textOf(value: unknown): string {
  if (Array.isArray(value)) return value.map(textOf).sort().join(', ');
  return typeof value === 'object' && value ? JSON.stringify(value) : String(value ?? '');
}

/** A field that only the other person changed takes their value at once, so no save reverts it unasked. */
export function FormConflict(props: FormConflictProps): ReactElement {
  const { form, formName, opened, stored, words } = props;
  const [typed] = useState(() => form.getFieldsValue() as Fields);
  const differs =
    (one: Fields, other: Fields) =>
    (name: string): boolean =>
      textOf(one[name]) !== textOf(other[name]);
  const changed = Object.keys({ ...typed, ...stored }).filter(differs(opened, stored));
  const take = (names: string[]): void =>
    form.setFields(names.map((name) => ({ name, value: stored[name], errors: [] })));

  const takeUntouched = useEffectEvent(() =>
    take(changed.filter((name) => !(name in typed && differs(opened, typed)(name)))),
  );
  useEffect(() => takeUntouched(), []);

  const values = changed.flatMap((name) => {
    const given = words?.[name];
    if (typeof given === 'object') return given;
    const control = document.getElementById(`${formName}_${name}`) as HTMLInputElement | null;
    const label = control?.labels?.[0]?.textContent;
    const value = stored[name];
    const plain = typeof value === 'boolean' ? value : textOf(value);
    return label ? { label, text: given ?? plain } : [];
  });

  return (
    <NewerValues
      values={values}
      onTake={() => {
        take(changed);
        props.onTaken();
      }}
      onSaveMine={form.submit}
    />
  );
}
