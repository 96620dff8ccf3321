import { MAPPING_FIELDS } from '@amc-portal/amc-core';
import type { TableMapping } from '@amc-portal/shared-sdk/contract';
import { Flex, Typography } from 'antd';
import type { ReactElement } from 'react';
import { useTexts } from './texts';
import { useConstantChoices } from './useConstantChoices';

/** A mapping in short. What it says of every line stands out, since the file cannot confirm it. */
export function MappingFacts({ mapping }: { mapping: TableMapping }): ReactElement {
  const t = useTexts();
  const choices = useConstantChoices();
  const { columns, constants, quantity_unit: unit, period_format: format } = mapping;
  const facts = MAPPING_FIELDS.map((field) => {
    const constant = constants[field];
    const label = choices[field]?.find(({ value }) => value === constant)?.label ?? constant;
    return {
      name: t(`fields.${field}`),
      text: columns[field] ?? label,
      isConstant: constant !== undefined,
    };
  });
  const settings = (
    [
      ['quantity_unit', unit && t(`quantityUnits.${unit}`)],
      ['period_format', format && t(`periodFormats.${format}`)],
      ['period_columns', mapping.period_columns && t('periodColumns')],
      ['label_extras', mapping.label_extras?.join(', ')],
    ] as const
  ).map(([setting, text]) => ({
    name: t(`settings.${setting}.title`),
    text,
    isConstant: setting === 'quantity_unit',
  }));

  return (
    <Flex component="dl" wrap gap="4px 24px" style={{ margin: 0 }}>
      {[...facts, ...settings]
        .filter(({ text }) => text)
        .map(({ name, text, isConstant }) => (
          <div key={name} style={{ overflowWrap: 'anywhere' }}>
            <dt style={{ fontWeight: 'normal' }}>
              <Typography.Text type="secondary">{name}</Typography.Text>
            </dt>
            <dd style={{ margin: 0, fontWeight: isConstant ? 600 : undefined }}>
              <bdi>{text}</bdi>
            </dd>
          </div>
        ))}
    </Flex>
  );
}
