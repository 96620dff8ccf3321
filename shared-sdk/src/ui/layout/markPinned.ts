import type { TableColumnsType } from 'antd';
import type { CSSProperties } from 'react';

const withLine = (): { style: CSSProperties } => ({
  style: { borderInlineStart: '1px solid var(--ant-color-border)' },
});

/** Without a line, a number that runs on under a pinned column would pass for a shorter one. */
export function markPinned<Row>(columns: TableColumnsType<Row>): TableColumnsType<Row> {
  return columns.map((column) =>
    column.fixed === 'end' ? { ...column, onCell: withLine, onHeaderCell: withLine } : column,
  );
}
