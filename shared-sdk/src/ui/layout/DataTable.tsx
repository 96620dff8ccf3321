import { Table, type TableColumnsType } from 'antd';
import type { ReactElement } from 'react';
import { markPinned } from './markPinned';

interface DataTableProps<Row> {
  /** The table's name for a screen reader. */
  label: string;
  columns: TableColumnsType<Row>;
  rows: readonly Row[];
  /** Without it, all rows show at once. */
  pageSize?: number;
}

/** A read-only table of rows that are all at hand. Where it is too wide, it scrolls, by keyboard too. */
export function DataTable<Row extends object>(props: DataTableProps<Row>): ReactElement {
  const { label, columns, rows, pageSize } = props;
  return (
    <div role="group" aria-label={label} tabIndex={0} style={{ overflowX: 'auto' }}>
      <Table<Row>
        size="small"
        tableLayout="auto"
        columns={markPinned(columns)}
        dataSource={rows.map((row, key) => ({ ...row, key }))}
        pagination={pageSize ? { pageSize, hideOnSinglePage: true, showSizeChanger: false } : false}
      />
    </div>
  );
}
