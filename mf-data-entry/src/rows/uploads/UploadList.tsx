import { useCan, useFormat } from '@amc-portal/shared-sdk';
import type { UploadRecord } from '@amc-portal/shared-sdk/contract';
import {
  CountryName,
  EmptyState,
  PagedTable,
  useListView,
  type ListColumn,
} from '@amc-portal/shared-sdk/ui';
import { Button, Flex, Typography } from 'antd';
import { useState, type ReactElement, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { UPLOAD_FILTERS, useUploads } from '../api';
import { CountryYearFilters } from '../CountryYearFilters';
import { OriginalFile } from '../OriginalFile';
import { uploadRowsPath } from '../paths';
import { useTexts } from '../texts';
import { UploadButton } from '../UploadButton';
import { FindingsDialog } from './FindingsDialog';
import { LinesDialog } from './LinesDialog';
import { UndoDialog } from './UndoDialog';

const SOURCES_NAMED = 3;

function withNote(main: ReactNode, note: string | false): ReactElement {
  return (
    <Flex vertical align="flex-start">
      {main}
      {note && <Typography.Text type="secondary">{note}</Typography.Text>}
    </Flex>
  );
}

export function UploadList(): ReactElement {
  const t = useTexts();
  const can = useCan();
  const format = useFormat();
  const view = useListView(UPLOAD_FILTERS);
  const [inspected, setInspected] = useState<UploadRecord>();
  const [reconciled, setReconciled] = useState<UploadRecord>();
  const [undone, setUndone] = useState<UploadRecord>();

  function rowsOf({
    id,
    rows,
    rows_remaining: count,
    undone_at,
    undone_by,
  }: UploadRecord): ReactNode {
    if (undone_at) {
      return withNote(
        t('uploads.undone'),
        t('byOn', { name: undone_by, date: format.date(undone_at) }),
      );
    }
    const text = t('uploads.rowCount', { count });
    return withNote(
      count > 0 ? <Link to={uploadRowsPath(id)}>{text}</Link> : text,
      count !== rows && t('uploads.ofUploaded', { rows }),
    );
  }

  function linesOf(upload: UploadRecord): ReactNode {
    if (!upload.reconciliation) return t('lines.notKept');
    const { lines, parts } = upload.reconciliation;
    const counted = parts.find(({ part }) => part === 'counted')?.lines ?? 0;
    return (
      <Button type="link" size="small" style={{ padding: 0 }} onClick={() => setReconciled(upload)}>
        {t('lines.counted', { counted, lines })}
      </Button>
    );
  }

  function findingsOf(upload: UploadRecord): ReactNode {
    const count = Object.values(upload.finding_counts).reduce((sum, one) => sum + one, 0);
    if (count === 0) return t('uploads.noFindings');
    return withNote(
      <Button type="link" size="small" style={{ padding: 0 }} onClick={() => setInspected(upload)}>
        {t('uploads.findingCount', { count })}
      </Button>,
      upload.left_out > 0 && t('uploads.leftOut', { count: upload.left_out }),
    );
  }

  const columns: (ListColumn<UploadRecord> | false)[] = [
    {
      key: 'file_name',
      title: t('file'),
      isSortable: true,
      minWidth: 160,
      render: ({ id, file_name, mode }) =>
        withNote(
          <OriginalFile uploadId={id} name={file_name} />,
          mode !== 'append' && t(`uploads.modes.${mode}`),
        ),
    },
    can('all_countries') && {
      key: 'country',
      title: t('country'),
      render: ({ country }) => <CountryName iso3={country} />,
    },
    {
      key: 'sources',
      title: t('source'),
      render: ({ sources }) => {
        const names = sources.slice(0, SOURCES_NAMED).map((name) => name || t('unnamedSource'));
        const more = sources.length - names.length;
        return withNote(names.join(', '), more > 0 && t('uploads.moreSources', { more }));
      },
    },
    { key: 'years', title: t('uploads.years'), render: ({ years }) => years.join(', ') },
    {
      key: 'created_at',
      title: t('uploaded'),
      isSortable: true,
      minWidth: 130,
      render: ({ created_at, user_name }) => withNote(format.dateTime(created_at), user_name),
    },
    { key: 'lines', title: t('lines.column'), render: linesOf },
    { key: 'rows', title: t('rows.title'), minWidth: 100, render: rowsOf },
    { key: 'findings', title: t('uploads.findings'), render: findingsOf },
  ];

  return (
    <>
      <PagedTable
        label={t('uploads.title')}
        view={view}
        query={useUploads(view)}
        columns={columns.filter((column) => column !== false)}
        nameOf={({ file_name }) => file_name}
        filters={<CountryYearFilters view={view} />}
        empty={
          <EmptyState
            title={t('uploads.empty')}
            description={t('emptyHint')}
            actions={<UploadButton />}
          />
        }
        actionsOf={(upload) => [
          can('delete_glassproductdata') &&
            !upload.undone_at && {
              label: t('undo.action'),
              isDestructive: true,
              onClick: () => setUndone(upload),
            },
        ]}
      />
      {inspected && <FindingsDialog upload={inspected} onClose={() => setInspected(undefined)} />}
      {reconciled && <LinesDialog upload={reconciled} onClose={() => setReconciled(undefined)} />}
      {undone && <UndoDialog upload={undone} onClose={() => setUndone(undefined)} />}
    </>
  );
}
