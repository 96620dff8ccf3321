import type { LineChange } from '@amc-portal/shared-sdk/contract';
import type { AnyTable } from '@amc-portal/shared-sdk/table-calls';
import { DataTable } from '@amc-portal/shared-sdk/ui';
import type { ReactElement } from 'react';
import { fieldsOf, nameOf } from '../tables/describeTable';
import { useValueText } from '../tables/useValueText';
import { useTexts } from '../texts';

export function LineChanges({ lines }: { lines: LineChange[] }): ReactElement {
  const t = useTexts();
  const textOf = useValueText();

  function describe({ table, before, after }: LineChange): string {
    if (!before || !after) return t(after ? 'review.added' : 'review.removed');
    return fieldsOf(table as AnyTable)
      .filter(({ name }) => before[name] !== after[name])
      .map((field) =>
        t('review.changedField', {
          field: t(`fields.${field.name}`),
          before: textOf(field, before[field.name]),
          after: textOf(field, after[field.name]),
        }),
      )
      .join('; ');
  }

  return (
    <DataTable<LineChange>
      label={t('review.lines')}
      rows={lines}
      pageSize={5}
      columns={[
        {
          key: 'table',
          title: t('review.table'),
          render: (_, { table }) => t(`tables.${table as AnyTable}`),
        },
        {
          key: 'record',
          title: t('review.record'),
          render: (_, { table, before, after }) => nameOf(table as AnyTable, after ?? before ?? {}),
        },
        { key: 'what', title: t('review.what'), render: (_, line) => describe(line) },
      ]}
    />
  );
}
