import type { ReferenceTables } from '@amc-portal/amc-core';
import { SEARCH_BY_LABEL, NumberInput } from '@amc-portal/shared-sdk/ui';
import { AutoComplete, Form, Input, Select, type FormInstance } from 'antd';
import { useMemo, type ReactElement } from 'react';
import type { ProductField } from './productFields';
import { useTexts } from './texts';

/** Wide enough for a code with its name, however narrow the control. */
const LIST_WIDTH = 300;

interface Option {
  value: string;
  label: string;
}

function named(lines: { code: string; name: string | null }[]): Option[] {
  return lines.map(({ code, name }) => ({ value: code, label: `${code} ${name ?? ''}`.trim() }));
}

function choice(options: Option[], allowClear = false): ReactElement {
  return (
    <Select
      popupMatchSelectWidth={LIST_WIDTH}
      options={options}
      allowClear={allowClear}
      showSearch={SEARCH_BY_LABEL}
    />
  );
}

/** The control of each field of a product, for the given form or the one around the caller. */
export function useProductControls(
  tables: ReferenceTables,
  form?: FormInstance,
): Record<ProductField, ReactElement> {
  const t = useTexts();
  const atc5 = String(Form.useWatch('atc5', form) ?? '')
    .trim()
    .toUpperCase();
  const combinations = tables.combinations.filter((line) => line.atc5 === atc5);
  const substances = useMemo(() => named(tables.atc.filter(({ level }) => level === 5)), [tables]);
  const text = <Input maxLength={500} autoComplete="off" />;
  return {
    label: text,
    product_id: text,
    atc5: (
      <AutoComplete
        defaultActiveFirstOption
        popupMatchSelectWidth={LIST_WIDTH}
        options={substances}
        showSearch={SEARCH_BY_LABEL}
      />
    ),
    route: choice(named(tables.routes)),
    strength: <NumberInput />,
    strength_unit: choice(tables.units.map(({ unit }) => ({ value: unit, label: unit }))),
    packsize: <NumberInput />,
    concentration_volume: <NumberInput />,
    volume: <NumberInput />,
    salt: choice(named(tables.salts), true),
    combination: choice(
      named(combinations.map((line) => ({ code: line.comb_code, name: line.substances }))),
      true,
    ),
    paediatric_product: choice(
      (['YES', 'NO', 'UNK'] as const).map((value) => ({ value, label: t(`answers.${value}`) })),
      true,
    ),
    form: text,
  };
}
