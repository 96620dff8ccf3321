import type { ReactNode } from 'react';
import { useTexts } from './texts';
import { useWords } from './useWords';

/** Numbers show as stored, since a year or an id must not be grouped like a figure. */
export function FieldValue({ value }: { value: unknown }): ReactNode {
  const t = useTexts();
  const words = useWords();
  if (typeof value === 'boolean') return t(value ? 'yes' : 'no');
  if (typeof value === 'number' || typeof value === 'string') return String(value);

  const parts: [string, unknown][] = Object.entries(value ?? {});
  if (parts.length === 0) return '–';
  if (parts.every(([, part]) => typeof part !== 'object') && Array.isArray(value)) {
    return value.join(', ');
  }
  return parts.map(([field, part]) => (
    <div key={field} style={{ marginBottom: Array.isArray(value) ? 8 : 0 }}>
      {!Array.isArray(value) && t('fieldLabel', { field: words('fields', field) })}
      <FieldValue value={part} />
    </div>
  ));
}
