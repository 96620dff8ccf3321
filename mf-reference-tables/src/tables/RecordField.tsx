import type { ReferenceTables } from '@amc-portal/amc-core';
import { CountrySelect, matchesSearch, NumberInput } from '@amc-portal/shared-sdk/ui';
import { AutoComplete, Checkbox, Form, Input, Select } from 'antd';
import type { ReactElement } from 'react';
import { useTexts, type HintName } from '../texts';
import type { TableField } from './describeTable';
import { useValueText } from './useValueText';

const HINTED: string[] = [
  'population',
  'sector',
  'atc5',
  'salt',
  'ddd',
  'comb_code',
  'factor',
  'base_conv',
  'am_class',
] satisfies HintName[];

interface Option {
  value: string;
  label: string;
}

interface RecordFieldProps {
  field: TableField;
  tables: ReferenceTables | undefined;
  provinces: string[];
}

function named(lines: { code: string; name: string }[] = []): Option[] {
  return lines.map(({ code, name }) => ({ value: code, label: `${code} ${name}` }));
}

/** The control that a column's kind calls for. */
export function RecordField({ field, tables, provinces }: RecordFieldProps): ReactElement {
  const t = useTexts();
  const textOf = useValueText();
  const { name, kind, required, choices = [] } = field;
  const label = t(`fields.${name}`);
  const showSearch = {
    filterOption: (search: string, option?: Option) => matchesSearch(option?.label ?? '', search),
  };
  const select = (options: Option[]): ReactElement => (
    <Select options={options} allowClear={!required} showSearch={showSearch} />
  );
  const plain = (values: readonly string[] = []): Option[] =>
    values.map((value) => ({ value, label: textOf(field, value) }));

  function control(): ReactElement {
    if (name === 'country') return <CountrySelect source="iso" />;
    if (name === 'province') return select(plain(provinces));
    if (kind === 'choice') return select(plain(choices));
    if (kind === 'route') return select(named(tables?.routes));
    if (kind === 'salt') return select(named(tables?.salts));
    if (kind === 'unit') return select(plain(tables?.units.map(({ unit }) => unit)));
    if (kind === 'number') return <NumberInput />;
    if (kind !== 'atc5')
      return <Input autoComplete="off" inputMode={kind === 'year' ? 'numeric' : 'text'} />;
    return (
      <AutoComplete
        options={named(tables?.atc.filter(({ level }) => level === 5))}
        showSearch={showSearch}
      />
    );
  }

  if (kind === 'flag') {
    return (
      <Form.Item name={name} valuePropName="checked">
        <Checkbox>{label}</Checkbox>
      </Form.Item>
    );
  }
  return (
    <Form.Item
      name={name}
      label={label}
      rules={[{ required }]}
      extra={HINTED.includes(name) && t(`hints.${name as HintName}`)}
    >
      {control()}
    </Form.Item>
  );
}
