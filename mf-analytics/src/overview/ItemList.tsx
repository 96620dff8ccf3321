import { useHasPage } from '@amc-portal/shared-sdk';
import { Flex, Typography } from 'antd';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';

export interface Item {
  title: ReactNode;
  note: string;
  pathname: string;
  search: string;
}

function ListItem({ title, note, pathname, search }: Item): ReactElement {
  return (
    <Flex component="li" wrap justify="space-between" gap="0 12px">
      {useHasPage(pathname) ? <Link to={{ pathname, search }}>{title}</Link> : <span>{title}</span>}
      <Typography.Text type="secondary">{note}</Typography.Text>
    </Flex>
  );
}

/** An item is a link where the user may open its page. */
export function ItemList({ items, empty }: { items: Item[]; empty: string }): ReactElement {
  if (items.length === 0) return <Typography.Text type="secondary">{empty}</Typography.Text>;
  return (
    <Flex component="ul" vertical gap={8} style={{ maxHeight: 340, overflowY: 'auto' }}>
      {items.map((item, index) => (
        <ListItem key={index} {...item} />
      ))}
    </Flex>
  );
}
