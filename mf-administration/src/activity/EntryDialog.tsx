import { useFormat } from '@amc-portal/shared-sdk';
import type { ActivityRecord } from '@amc-portal/shared-sdk/contract';
import { DataTable, Dialog } from '@amc-portal/shared-sdk/ui';
import { Tag, Typography, type TableColumnsType } from 'antd';
import type { ReactElement } from 'react';
import { compareFields, type FieldChange } from './compareFields';
import { FieldValue } from './FieldValue';
import { useTexts } from './texts';
import { useWords } from './useWords';

interface EntryDialogProps {
  entry: ActivityRecord;
  onClose: () => void;
}

export function EntryDialog({ entry, onClose }: EntryDialogProps): ReactElement {
  const t = useTexts();
  const words = useWords();
  const format = useFormat();
  const fields = compareFields(entry.before, entry.after);
  const sides = (['before', 'after'] as const).filter((side) => entry[side] !== null);
  const columns: TableColumnsType<FieldChange> = [
    {
      title: t('field'),
      render: (_, { field, isChanged }) => (
        <>
          {words('fields', field)} {isChanged && sides.length === 2 && <Tag>{t('changed')}</Tag>}
        </>
      ),
    },
    ...sides.map((side) => ({
      title: t(side),
      render: (_: unknown, row: FieldChange) => <FieldValue value={row[side]} />,
    })),
  ];
  const title = t('what', {
    kind: words('kinds', entry.kind),
    action: words('actions', entry.action),
  });

  return (
    <Dialog title={title} width={720} footer={null} onCancel={onClose}>
      <Typography.Paragraph>
        <strong>{entry.subject}</strong>
        <br />
        {entry.user ?? t('nobody')} · {format.dateTime(entry.created_at)}
      </Typography.Paragraph>
      {fields.length > 0 ? (
        <DataTable label={title} columns={columns} rows={fields} />
      ) : (
        t('noFields')
      )}
    </Dialog>
  );
}
