import { Button, Card, Flex, Pagination, Table } from 'antd';
import { useEffect, useEffectEvent, useState, type ReactElement, type ReactNode } from 'react';
import { markPinned } from '../layout/markPinned';
import { EmptyState } from '../states/EmptyState';
import { QueryStates, type QueryLike } from '../states/QueryStates';
import { BulkDelete } from './BulkDelete';
import { toOrdering, toTableColumn, type ListColumn } from './listColumns';
import { RowActions, type RowAction } from './RowActions';
import { SearchBox } from './SearchBox';
import { useTexts } from './texts';
import { PAGE_SIZES, type ListView } from './useListView';

interface PagedTableProps<Row> {
  /** The table's name for a screen reader. */
  label: string;
  view: Omit<ListView, 'filters'>;
  query: QueryLike<{ count: number; results: Row[] }>;
  columns: ListColumn<Row>[];
  nameOf: (row: Row) => string;
  /** An `EmptyState` for a list that has no records at all. */
  empty: ReactNode;
  /** Controls beside the search box, and buttons at the other end. */
  filters?: ReactNode;
  tools?: ReactNode;
  /** A false entry is left out: `[can('change_faq') && edit]`. */
  actionsOf?: (row: Row) => (RowAction | false)[];
  /** With either of these, rows can be selected. */
  onDelete?: (ids: number[]) => Promise<unknown>;
  selectionTools?: (rows: Row[]) => ReactNode;
  deleteNote?: ReactNode;
  isSelectable?: (row: Row) => boolean;
}

/** A server's list with search, order, paging, row actions and bulk delete. */
export function PagedTable<Row extends { id: number }>(props: PagedTableProps<Row>): ReactElement {
  const { label, view, query, nameOf, actionsOf, onDelete, selectionTools } = props;
  const t = useTexts();
  const { search, page, page_size, ordering } = view.query;
  const rows = query.data?.results ?? [];
  const [selectedIds, setSelectedIds] = useState<number[]>([]);
  // Only rows in sight count, so that nothing unseen is deleted.
  const selected = rows.filter(({ id }) => selectedIds.includes(id));

  // A deletion or an old link can leave the address past the end.
  const lastPage = Math.max(1, Math.ceil((query.data?.count ?? Infinity) / page_size));
  const isPastEnd = page > lastPage && !query.isFetching;
  const goToLastPage = useEffectEvent(() => view.change({ page: lastPage }));
  useEffect(() => {
    if (isPastEnd) goToLastPage();
  }, [isPastEnd]);

  const allowed = (row: Row): RowAction[] =>
    (actionsOf?.(row) ?? []).filter((one) => one !== false);
  const actionColumn: ListColumn<Row> = {
    key: 'actions',
    title: t('actions'),
    isNumeric: true,
    isPinned: true,
    render: (row) => <RowActions name={nameOf(row)} actions={allowed(row)} />,
  };
  const hasActions = rows.some((row) => allowed(row).length > 0);
  const columns = hasActions ? [...props.columns, actionColumn] : props.columns;

  const noMatch = (
    <EmptyState
      title={t('noMatch')}
      actions={<Button onClick={view.clear}>{t('clearFilters')}</Button>}
    />
  );

  return (
    <Card styles={{ body: { padding: 20 } }}>
      <Flex vertical gap={16}>
        <Flex wrap gap={12} align="flex-end">
          <SearchBox value={search} onSearch={(text) => view.change({ search: text })} />
          {props.filters}
          <Flex wrap gap={8} style={{ marginInlineStart: 'auto' }}>
            {selected.length > 0 && selectionTools?.(selected)}
            {selected.length > 0 && onDelete && (
              <BulkDelete
                names={selected.map(nameOf)}
                note={props.deleteNote}
                onDelete={() =>
                  onDelete(selected.map(({ id }) => id)).then(() => setSelectedIds([]))
                }
              />
            )}
            {props.tools}
          </Flex>
        </Flex>
        <QueryStates
          query={query}
          isEmpty={({ count }) => count === 0}
          empty={view.isNarrowed ? noMatch : props.empty}
        >
          {({ count }) => (
            <>
              <div role="group" aria-label={label} tabIndex={0} style={{ overflowX: 'auto' }}>
                <Table<Row>
                  size="middle"
                  rowKey="id"
                  tableLayout="auto"
                  aria-busy={query.isFetching}
                  columns={markPinned(columns.map((column) => toTableColumn(column, ordering)))}
                  dataSource={rows}
                  pagination={false}
                  showSorterTooltip={false}
                  onChange={(_paging, _filters, sorter) => {
                    const [first] = [sorter].flat();
                    view.change({ ordering: toOrdering(first?.columnKey, first?.order) });
                  }}
                  rowSelection={
                    (onDelete ?? selectionTools) && {
                      selectedRowKeys: selected.map(({ id }) => id),
                      onChange: (ids) => setSelectedIds(ids as number[]),
                      getTitleCheckboxProps: () => ({ 'aria-label': t('selectAll') }),
                      getCheckboxProps: (row) => ({
                        'aria-label': t('select', { name: nameOf(row) }),
                        disabled: props.isSelectable?.(row) === false,
                      }),
                    }
                  }
                />
              </div>
              <Pagination
                align="end"
                showLessItems
                style={{ flexWrap: 'wrap', rowGap: 8 }}
                current={page}
                pageSize={page_size}
                total={count}
                pageSizeOptions={PAGE_SIZES}
                showSizeChanger={{ 'aria-label': t('pageSize') }}
                showTotal={(total, [from, to]) => t('range', { from, to, total })}
                onChange={(next, size) =>
                  view.change(size === page_size ? { page: next } : { page_size: size })
                }
              />
            </>
          )}
        </QueryStates>
      </Flex>
    </Card>
  );
}
