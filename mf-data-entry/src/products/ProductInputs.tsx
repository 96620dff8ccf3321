import type { ReferenceTables } from '@amc-portal/amc-core';
import { matchesSearch, NumberInput } from '@amc-portal/shared-sdk/ui';
import { AutoComplete, Col, Form, Input, Row, Select } from 'antd';
import type { ReactElement } from 'react';
import { PRODUCT_FIELDS, type ProductField } from './productFields';
import { useTexts } from './texts';

const REQUIRED: ProductField[] = [
  'label',
  'atc5',
  'route',
  'strength',
  'strength_unit',
  'packsize',
];

interface Option {
  value: string;
  label: string;
}

export const SEARCH_BY_LABEL = {
  filterOption: (search: string, option?: Option): boolean =>
    matchesSearch(option?.label ?? '', search),
};

function named(lines: { code: string; name: string | null }[]): Option[] {
  return lines.map(({ code, name }) => ({ value: code, label: `${code} ${name ?? ''}`.trim() }));
}

function choice(options: Option[], allowClear = false): ReactElement {
  return <Select options={options} allowClear={allowClear} showSearch={SEARCH_BY_LABEL} />;
}

interface ProductInputsProps {
  tables: ReferenceTables;
  labelControl?: ReactElement;
}

/** The fields of a product, inside a form. */
export function ProductInputs({ tables, labelControl }: ProductInputsProps): ReactElement {
  const t = useTexts();
  const atc5 = String(Form.useWatch('atc5') ?? '')
    .trim()
    .toUpperCase();
  const combinations = tables.combinations.filter((line) => line.atc5 === atc5);
  const text = <Input maxLength={500} autoComplete="off" />;
  const controls: Record<ProductField, ReactElement> = {
    label: labelControl ?? text,
    product_id: text,
    atc5: (
      <AutoComplete
        defaultActiveFirstOption
        options={named(tables.atc.filter(({ level }) => level === 5))}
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

  return (
    <Row gutter={16}>
      {PRODUCT_FIELDS.map((name) => (
        <Col key={name} xs={24} sm={name === 'label' ? 24 : 12} xl={name === 'label' ? 18 : 6}>
          <Form.Item
            name={name}
            label={t(`fields.${name}`)}
            extra={t(`hints.${name}`)}
            rules={[{ required: REQUIRED.includes(name) }]}
          >
            {controls[name]}
          </Form.Item>
        </Col>
      ))}
    </Row>
  );
}
