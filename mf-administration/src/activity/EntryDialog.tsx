import { useFormat } from '@amc-portal/shared-sdk';
import type { ActivityRecord, LoggedField } from '@amc-portal/shared-sdk/contract';
import { DataTable, Dialog } from '@amc-portal/shared-sdk/ui';
import { Tag, Typography, type TableColumnsType } from 'antd';
import type { ReactElement } from 'react';
import { useTexts } from './texts';

interface EntryDialogProps {
  entry: ActivityRecord;
  onClose: () => void;
}

export function EntryDialog({ entry, onClose }: EntryDialogProps): ReactElement {
  const t = useTexts();
  const format = useFormat();
  const { sentence, fields } = entry;
  const sides = (['before', 'after'] as const).filter((side) => entry[side] !== null);
  const columns: TableColumnsType<LoggedField> = [
    {
      title: t('field'),
      render: (_, { name, is_changed }) => (
        <>
          {name} {is_changed && <Tag>{t('changed')}</Tag>}
        </>
      ),
    },
    ...sides.map((side) => ({
      title: t(side),
      render: (_: unknown, row: LoggedField) => (
        <span style={{ whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>{row[side]}</span>
      ),
    })),
  ];

  return (
    <Dialog title={t('details')} width={720} footer={null} onCancel={onClose}>
      <Typography.Paragraph>
        <strong>{sentence}</strong>
        <br />
        <bdi>{entry.author}</bdi> · {format.dateTime(entry.created_at)}
      </Typography.Paragraph>
      {fields.length > 0 ? (
        <DataTable label={sentence} columns={columns} rows={fields} />
      ) : (
        t('noFields')
      )}
    </Dialog>
  );
}
