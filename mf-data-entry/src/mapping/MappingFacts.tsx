import { MAPPING_FIELDS } from '@amc-portal/amc-core';
import type { TableMapping } from '@amc-portal/shared-sdk/contract';
import { Flex, Typography } from 'antd';
import type { ReactElement } from 'react';
import { LINE_ACTIONS } from './editMapping';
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
      ['period_sheets', mapping.period_sheets && t('periodSheets')],
      ['quantity_extras', mapping.quantity_extras?.join(', ')],
      ['label_extras', mapping.label_extras?.join(', ')],
    ] as const
  ).map(([setting, text]) => ({
    name: t(`settings.${setting}.title`),
    text,
    isConstant: setting === 'quantity_unit',
  }));
  const filters = (mapping.filters ?? []).map(({ column, values, others }) => ({
    name: t('filters.by', { column }),
    text: LINE_ACTIONS.flatMap((action) => {
      const listed = Object.keys(values).filter((value) => values[value] === action);
      const names = listed.map((value) => value || t('filters.blank'));
      if (others === action) names.push(t('filters.anyOther'));
      if (names.length === 0) return [];
      return t('filters.rule', {
        action: t(`filters.actions.${action}`),
        values: names.join(', '),
      });
    }).join(' · '),
    isConstant: false,
  }));

  return (
    <Flex component="dl" wrap gap="4px 24px" style={{ margin: 0 }}>
      {[...facts, ...settings, ...filters]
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
