import type { LineFields, TableRecord } from '@amc-portal/shared-sdk/contract';
import type { AnyTable } from '@amc-portal/shared-sdk/table-calls';
import {
  CountryFilter,
  CountryName,
  Dialog,
  EmptyState,
  PagedTable,
  useCountryChoice,
  useListView,
  type ListColumn,
} from '@amc-portal/shared-sdk/ui';
import { Button, Descriptions } from 'antd';
import { useState, type ReactElement } from 'react';
import { deleting, type Change } from '../changes/api';
import { ReviewDialog } from '../changes/ReviewDialog';
import { useTexts } from '../texts';
import { useMay, useRecords } from './api';
import { nameOf, shownFieldsOf } from './describeTable';
import { RecordDialog } from './RecordDialog';
import { TableTools } from './TableTools';
import { useValueText } from './useValueText';

interface TableViewProps {
  table: AnyTable;
  /** Tells its search and page, in the address, from those of the page's main table. */
  prefix?: string;
  moreColumns?: ListColumn<TableRecord>[];
}

/** Any of the tables, with every action on it. */
export function TableView({ table, prefix, moreColumns = [] }: TableViewProps): ReactElement {
  const t = useTexts();
  const textOf = useValueText();
  const may = useMay(table);
  const view = useListView(['country'], prefix);
  const records = useRecords(table, view);
  const { country = null } = useCountryChoice(view.filters.country);
  const [shown, setShown] = useState<TableRecord>();
  const [edited, setEdited] = useState<{ record?: TableRecord; defaults?: LineFields }>();
  const [deletion, setDeletion] = useState<{ change: Change }>();
  const addButton = may('add') && (
    <Button type="primary" onClick={() => setEdited({ defaults: { country } })}>
      {t('add')}
    </Button>
  );

  const columns = shownFieldsOf(table, true).map((field): ListColumn<TableRecord> => ({
    key: field.name,
    title: t(`fields.${field.name}`),
    isSortable: true,
    isNumeric: field.kind === 'number',
    minWidth: field.kind === 'text' ? 140 : undefined,
    render: (record) =>
      field.name === 'country' ? (
        <CountryName iso3={String(record.country)} />
      ) : (
        textOf(field, record[field.name])
      ),
  }));

  return (
    <>
      <PagedTable
        label={t(`tables.${table}`)}
        view={view}
        query={records}
        columns={[...columns, ...moreColumns]}
        nameOf={(record) => nameOf(table, record)}
        empty={<EmptyState title={t('empty')} actions={addButton} />}
        filters={table === 'population' && <CountryFilter view={view} />}
        tools={
          <>
            <TableTools
              table={table}
              filters={{ search: view.query.search, ...view.filters }}
              hasRecords={Boolean(records.data?.count)}
            />
            {addButton}
          </>
        }
        actionsOf={(record) => [
          { label: t('details'), onClick: () => setShown(record) },
          may('change') &&
            !record.is_locked && { label: t('edit'), onClick: () => setEdited({ record }) },
        ]}
        isSelectable={(record) => !record.is_locked}
        selectionTools={
          may('delete')
            ? (selected) => (
                <Button
                  danger
                  onClick={() =>
                    setDeletion({
                      change: deleting(
                        table,
                        selected.map(({ id }) => id),
                      ),
                    })
                  }
                >
                  {t('deleteSelected', { count: selected.length })}
                </Button>
              )
            : undefined
        }
      />
      {shown && (
        <Dialog title={nameOf(table, shown)} footer={null} onCancel={() => setShown(undefined)}>
          <Descriptions
            column={1}
            size="small"
            items={shownFieldsOf(table, false).map((field) => ({
              key: field.name,
              label: t(`fields.${field.name}`),
              children: textOf(field, shown[field.name]),
            }))}
          />
        </Dialog>
      )}
      {edited && <RecordDialog table={table} {...edited} onClose={() => setEdited(undefined)} />}
      {deletion && (
        <ReviewDialog kind="delete" {...deletion} onClose={() => setDeletion(undefined)} />
      )}
    </>
  );
}
