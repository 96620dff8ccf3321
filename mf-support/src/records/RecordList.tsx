import { useCan } from '@amc-portal/shared-sdk';
import {
  EmptyState,
  FormDialog,
  PagedTable,
  useEditedRecord,
  type ListColumn,
  type ListView,
  type QueryLike,
} from '@amc-portal/shared-sdk/ui';
import { Button } from 'antd';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useTexts } from '../texts';

interface RecordListProps<Row, Values> {
  area: 'resources' | 'faq' | 'contact';
  texts: { label: string; add: string; empty: string };
  view: ListView;
  query: QueryLike<{ count: number; results: Row[] }>;
  columns: ListColumn<Row>[];
  nameOf: (row: Row) => string;
  /** The row is absent for a new record. */
  fieldsOf: (row: Row | undefined) => ReactNode;
  onSave: (values: Values, row: Row | undefined) => Promise<unknown>;
  /** For when someone else has changed the row. */
  load: (row: Row) => Promise<{ data: Row }>;
  /** Actions beside Edit. */
  actionsOf?: (row: Row) => { label: string; onClick: () => void }[];
  onDelete: (ids: number[]) => Promise<unknown>;
}

function RecordDialog<Row extends { id: number }, Values>(
  props: RecordListProps<Row, Values> & { row: Row | undefined; onClose: () => void },
): ReactElement {
  const t = useTexts();
  const [row, reload] = useEditedRecord(props.row, props.load);
  return (
    <FormDialog<Values>
      title={row ? t('editTitle', { name: props.nameOf(row) }) : props.texts.add}
      initialValues={row as Partial<Values> | undefined}
      onSave={(values) => props.onSave(values, row)}
      onStale={reload}
      onClose={props.onClose}
    >
      {props.fieldsOf(row)}
    </FormDialog>
  );
}

/** A list that all countries share, with what the user may do to it. */
export function RecordList<Row extends { id: number }, Values>(
  props: RecordListProps<Row, Values>,
): ReactElement {
  const { area, texts, view, query, columns, nameOf, onDelete } = props;
  const t = useTexts();
  const can = useCan();
  const may = (action: 'add' | 'change' | 'delete'): boolean =>
    can('all_countries') && can(`${action}_${area}`);
  const [edited, setEdited] = useState<{ row?: Row }>();

  return (
    <>
      <PagedTable
        label={texts.label}
        view={view}
        query={query}
        columns={columns}
        nameOf={nameOf}
        empty={<EmptyState title={texts.empty} />}
        tools={
          may('add') && (
            <Button type="primary" onClick={() => setEdited({})}>
              {texts.add}
            </Button>
          )
        }
        actionsOf={(row) => [
          ...(props.actionsOf?.(row) ?? []),
          may('change') && { label: t('edit'), onClick: () => setEdited({ row }) },
        ]}
        onDelete={may('delete') ? onDelete : undefined}
      />
      {edited && <RecordDialog {...props} row={edited.row} onClose={() => setEdited(undefined)} />}
    </>
  );
}
