import { SEARCH_BY_LABEL } from '@amc-portal/shared-sdk/ui';
import { Checkbox, Radio, Select } from 'antd';
import type { ReactElement } from 'react';
import { roleOf, withPeriodColumns, type EXTRAS } from './editMapping';
import type { MappingEdit } from './FieldRow';
import { MappingRow, type RowNote } from './MappingRow';
import { useTexts } from './texts';

export const SETTINGS = [
  'quantity_unit',
  'period_format',
  'period_columns',
  'period_sheets',
  'label_extras',
  'quantity_extras',
] as const;
export type Setting = (typeof SETTINGS)[number];

const QUANTITY_UNITS = ['packages', 'units', 'units_and_ml'] as const;
const PERIOD_FORMATS = ['dmy', 'mdy', 'month', 'quarter'] as const;
const MOST_EXTRAS = 10;

interface SettingRowProps extends MappingEdit, RowNote {
  setting: Setting;
}

/** A part of the mapping that is no field. */
export function SettingRow({
  setting,
  headers,
  mapping,
  onChange,
  ...note
}: SettingRowProps): ReactElement {
  const t = useTexts();
  const title = t(`settings.${setting}.title`);
  const renderExtras = (extras: (typeof EXTRAS)[number]): ReactElement => (
    <Select
      mode="multiple"
      showSearch={SEARCH_BY_LABEL}
      aria-label={title}
      style={{ width: '100%' }}
      maxCount={MOST_EXTRAS}
      value={mapping[extras] ?? []}
      options={headers
        .filter((header) => (roleOf(mapping, header) ?? extras) === extras)
        .map((value) => ({ value }))}
      onChange={(chosen) => onChange({ ...mapping, [extras]: chosen })}
    />
  );
  const controls: Record<Setting, ReactElement> = {
    quantity_unit: (
      <Radio.Group
        aria-label={title}
        value={mapping.quantity_unit}
        options={QUANTITY_UNITS.map((value) => ({ value, label: t(`quantityUnits.${value}`) }))}
        onChange={({ target }) =>
          onChange({ ...mapping, quantity_unit: target.value as (typeof QUANTITY_UNITS)[number] })
        }
      />
    ),
    period_format: (
      <Select
        allowClear
        aria-label={title}
        style={{ width: '100%' }}
        value={mapping.period_format}
        options={PERIOD_FORMATS.map((value) => ({ value, label: t(`periodFormats.${value}`) }))}
        onChange={(period_format) => onChange({ ...mapping, period_format })}
      />
    ),
    period_columns: (
      <Checkbox
        checked={mapping.period_columns}
        onChange={({ target }) => onChange(withPeriodColumns(mapping, target.checked))}
      >
        {t('periodColumns')}
      </Checkbox>
    ),
    period_sheets: (
      <Checkbox
        checked={mapping.period_sheets}
        onChange={({ target }) => onChange({ ...mapping, period_sheets: target.checked })}
      >
        {t('periodSheets')}
      </Checkbox>
    ),
    label_extras: renderExtras('label_extras'),
    quantity_extras: renderExtras('quantity_extras'),
  };

  return (
    <MappingRow title={title} hint={t(`settings.${setting}.hint`)} {...note}>
      {controls[setting]}
    </MappingRow>
  );
}
