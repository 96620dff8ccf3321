import { useFormat } from '@amc-portal/shared-sdk';
import type { CellValue } from '@amc-portal/shared-sdk/contract';
import { useTexts, type ChoiceName } from '../texts';
import type { TableField } from './describeTable';

const WORDED = ['awr', 'sector', 'level'];

/** A field's value as the user reads it. */
export function useValueText(): (field: TableField, value: CellValue | undefined) => string {
  const t = useTexts();
  const format = useFormat();
  return ({ name, kind }, value = null) => {
    if (value === null) return '–';
    if (typeof value === 'boolean') return t(value ? 'yes' : 'no');
    if (typeof value === 'number') return kind === 'year' ? String(value) : format.number(value);
    return WORDED.includes(name) ? t(`choices.${`${name}_${value}` as ChoiceName}`) : value;
  };
}
