import type { ReferenceTables } from '@amc-portal/amc-core';
import { useNumberRule } from '@amc-portal/shared-sdk/ui';
import { Col, Form, Row } from 'antd';
import type { ReactElement, ReactNode } from 'react';
import { NUMBER_FIELDS, PRODUCT_FIELDS, REQUIRED_FIELDS, type ProductField } from './productFields';
import { useTexts } from './texts';
import { useProductControls } from './useProductControls';

interface ProductInputsProps {
  tables: ReferenceTables;
  labelControl?: ReactElement;
  /** Stands between the label and the fields that it tells of. */
  afterLabel?: ReactNode;
}

/** The fields of a product, inside a form. */
export function ProductInputs({
  tables,
  labelControl,
  afterLabel,
}: ProductInputsProps): ReactElement {
  const t = useTexts();
  const controls = useProductControls(tables);
  const numberRule = useNumberRule();
  const field = (name: ProductField, control = controls[name]): ReactElement => (
    <Form.Item
      name={name}
      label={t(`fields.${name}`)}
      extra={t(`hints.${name}`)}
      rules={[
        { required: REQUIRED_FIELDS.includes(name) },
        ...(NUMBER_FIELDS.includes(name) ? [numberRule] : []),
      ]}
    >
      {control}
    </Form.Item>
  );

  return (
    <Row gutter={16}>
      <Col span={24}>
        {field('label', labelControl)}
        {afterLabel}
      </Col>
      {PRODUCT_FIELDS.filter((name) => name !== 'label').map((name) => (
        <Col key={name} xs={24} sm={12} xl={6}>
          {field(name)}
        </Col>
      ))}
    </Row>
  );
}
