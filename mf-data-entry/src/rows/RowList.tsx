import { useCan, useFormat } from '@amc-portal/shared-sdk';
import type { BatchRow } from '@amc-portal/shared-sdk/contract';
import {
  CountryName,
  EmptyState,
  PagedTable,
  Term,
  useCauseTitle,
  useListView,
  type ListColumn,
} from '@amc-portal/shared-sdk/ui';
import { LockOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { filtersOf, ROW_FILTERS, useDeleteRows, useRows } from './api';
import { DeleteAllDialog } from './DeleteAllDialog';
import { rowPath } from './paths';
import { RowFilterControls } from './RowFilterControls';
import { RowSource } from './RowSource';
import { useTexts } from './texts';
import { UploadButton } from './UploadButton';

const nameOf = (row: BatchRow): string => row.label ?? `${row.atc5} ${row.route}`;

function useRowColumns(): ListColumn<BatchRow>[] {
  const t = useTexts();
  const can = useCan();
  const format = useFormat();
  const causeTitle = useCauseTitle();
  const columns: (ListColumn<BatchRow> | false)[] = [
    {
      key: 'label',
      title: t('rows.medicine'),
      isSortable: true,
      minWidth: 160,
      render: (row) => <Link to={rowPath(row.id)}>{nameOf(row)}</Link>,
    },
    { key: 'current_atc5', title: t('values.atc5'), isSortable: true },
    { key: 'route', title: t('values.route') },
    can('all_countries') && {
      key: 'country',
      title: t('country'),
      render: ({ country }) => <CountryName iso3={country} />,
    },
    { key: 'source', title: t('source'), minWidth: 120, render: (row) => <RowSource row={row} /> },
    {
      key: 'year',
      title: t('period'),
      minWidth: 150,
      isSortable: true,
      render: ({ period, is_locked }) => (
        <span>
          {format.period(period)}{' '}
          {is_locked && <LockOutlined aria-label={t('rows.locked')} title={t('rows.locked')} />}
        </span>
      ),
    },
    {
      key: 'sector',
      title: t('sector'),
      isSortable: true,
      render: ({ sector, province }) =>
        [t(`sectors.${sector}`), province].filter(Boolean).join(', '),
    },
    {
      key: 'levels',
      title: t('level'),
      render: ({ levels }) =>
        levels.map((level) => t(`levels.${level}`)).join(', ') || t('notCounted'),
    },
    {
      key: 'packages',
      title: t('packages'),
      isNumeric: true,
      render: (row) => format.number(row.packages),
    },
    {
      key: 'ddd',
      title: <Term name="ddd" />,
      isNumeric: true,
      minWidth: 110,
      render: ({ ddd, left_out }) => (left_out ? causeTitle(left_out) : format.ddd(ddd)),
    },
  ];
  return columns.filter((column) => column !== false);
}

export function RowList(): ReactElement {
  const t = useTexts();
  const canDelete = useCan()('delete_glassproductdata');
  const view = useListView(ROW_FILTERS);
  const query = useRows(view);
  const { mutateAsync: deleteRows } = useDeleteRows();
  const [isDeletingAll, setIsDeletingAll] = useState(false);
  const rows = query.data?.results ?? [];
  const ofUpload = rows.find(({ upload_id }) => String(upload_id) === view.filters.upload);
  const filters = filtersOf(view);

  return (
    <>
      <PagedTable
        label={t('rows.title')}
        view={view}
        query={query}
        columns={useRowColumns()}
        nameOf={nameOf}
        filters={<RowFilterControls view={view} fileName={ofUpload?.file_name} />}
        tools={
          canDelete &&
          rows.length > 0 && (
            <Button danger onClick={() => setIsDeletingAll(true)}>
              {t('deleteAll.action')}
            </Button>
          )
        }
        empty={
          <EmptyState
            title={t('rows.empty')}
            description={t('emptyHint')}
            actions={<UploadButton />}
          />
        }
        onDelete={canDelete ? (ids): Promise<unknown> => deleteRows({ body: { ids } }) : undefined}
        deleteNote={t('deleteNote')}
        isSelectable={({ is_locked }) => !is_locked}
      />
      {isDeletingAll && (
        <DeleteAllDialog
          filters={{ ...filters, input_country: filters.input_country ?? ofUpload?.country }}
          onClose={() => setIsDeletingAll(false)}
        />
      )}
    </>
  );
}
