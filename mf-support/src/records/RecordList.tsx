import { useCan } from '@amc-portal/shared-sdk';
import {
  EmptyState,
  FormDialog,
  PagedTable,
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
  onDelete: (ids: number[]) => Promise<unknown>;
}

/** A list that all countries share, with what the user may do to it. */
export function RecordList<Row extends { id: number }, Values>(
  props: RecordListProps<Row, Values>,
): ReactElement {
  const { area, texts, view, query, columns, nameOf, fieldsOf, onSave, onDelete } = props;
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
          may('change') && { label: t('edit'), onClick: () => setEdited({ row }) },
        ]}
        onDelete={may('delete') ? onDelete : undefined}
      />
      {edited && (
        <FormDialog<Values>
          title={edited.row ? t('editTitle', { name: nameOf(edited.row) }) : texts.add}
          initialValues={edited.row as Partial<Values> | undefined}
          onSave={(values) => onSave(values, edited.row)}
          onClose={() => setEdited(undefined)}
        >
          {fieldsOf(edited.row)}
        </FormDialog>
      )}
    </>
  );
}
