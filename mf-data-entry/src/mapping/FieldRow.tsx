import { SEARCH_BY_LABEL } from '@amc-portal/shared-sdk/ui';
import type { MappingField } from '@amc-portal/amc-core';
import type { TableMapping } from '@amc-portal/shared-sdk/contract';
import { Input, Select } from 'antd';
import type { ReactElement } from 'react';
import { withColumn, withConstant } from './editMapping';
import { MappingRow, type RowNote } from './MappingRow';
import { useTexts } from './texts';
import { useConstantChoices } from './useConstantChoices';

const HINTED = [
  ...(['LABEL', 'QUANTITY', 'PERIOD', 'YEAR', 'SOURCE', 'LEVEL', 'SECTOR'] as const),
  ...(['DDD', 'ATC_VERSION', 'REFERENCE', 'UNIT', 'INGREDIENTS'] as const),
];
/** What one value can say of a whole file. Not its source: several may share a layout. */
const MAY_BE_CONSTANT: MappingField[] = [
  ...(['PERIOD', 'YEAR', 'SECTOR', 'LEVEL', 'PROVINCE'] as const),
  ...(['ROUTE_ADMIN', 'STRENGTH_UNIT', 'PACKSIZE'] as const),
];
const CONTROL = { flex: '1 1 170px', minWidth: 0 };

export interface MappingEdit {
  headers: string[];
  mapping: TableMapping;
  onChange: (mapping: TableMapping) => void;
}

interface FieldRowProps extends MappingEdit, RowNote {
  field: MappingField;
}

/** A field's column or, where the file has none, its value for every line. */
export function FieldRow({
  field,
  headers,
  mapping,
  onChange,
  ...note
}: FieldRowProps): ReactElement {
  const t = useTexts();
  const choices = useConstantChoices()[field];
  const name = t(`fields.${field}`);
  const hinted = HINTED.find((one) => one === field);
  const column = mapping.columns[field];
  const constant = mapping.constants[field]?.toString();
  const constantControl = {
    'aria-label': t('constantOf', { name }),
    placeholder: t('constant'),
    style: CONTROL,
    value: constant,
  };
  const setConstant = (value = ''): void => onChange(withConstant(mapping, field, value));
  const takesConstant =
    column === undefined && (constant !== undefined || MAY_BE_CONSTANT.includes(field));

  return (
    <MappingRow title={name} hint={hinted && t(`hints.${hinted}`)} {...note}>
      <Select
        aria-label={t('columnOf', { name })}
        style={CONTROL}
        showSearch={SEARCH_BY_LABEL}
        value={column ?? ''}
        options={[
          { value: '', label: t('noColumn') },
          ...headers.map((header) => ({ value: header, label: header })),
        ]}
        onChange={(header) => onChange(withColumn(mapping, field, header || undefined))}
      />
      {takesConstant && choices && (
        <Select
          {...constantControl}
          showSearch={SEARCH_BY_LABEL}
          options={choices}
          onChange={(value) => setConstant(value)}
        />
      )}
      {takesConstant && !choices && (
        <Input
          {...constantControl}
          maxLength={200}
          onChange={({ target }) => setConstant(target.value)}
        />
      )}
    </MappingRow>
  );
}
