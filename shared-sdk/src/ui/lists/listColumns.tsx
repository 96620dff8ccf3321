import type { TableColumnType } from 'antd';
import type { ReactNode } from 'react';

export interface ListColumn<Row> {
  /** The row's field, and the name by which the server orders. */
  key: string;
  title: ReactNode;
  /** Without it, the field is shown as it is. */
  render?: (row: Row) => ReactNode;
  isSortable?: boolean;
  isNumeric?: boolean;
  minWidth?: number;
  /** Stays in sight at the row's end while the table scrolls. */
  isPinned?: boolean;
}

export function toTableColumn<Row>(
  { key, title, render, isSortable, isNumeric, minWidth, isPinned }: ListColumn<Row>,
  ordering: string | undefined,
): TableColumnType<Row> {
  const orders = { [key]: 'ascend', [`-${key}`]: 'descend' } as const;
  return {
    key,
    title,
    dataIndex: key,
    minWidth,
    fixed: isPinned && 'end',
    align: isNumeric ? 'end' : 'start',
    render: render && ((_value, row) => render(row)),
    sorter: isSortable,
    sortOrder: Object.hasOwn(orders, ordering ?? '') ? orders[ordering ?? ''] : null,
  };
}

export function toOrdering(key: unknown, order: string | null | undefined): string | undefined {
  if (!order) return undefined;
  return order === 'descend' ? `-${String(key)}` : String(key);
}
