import type { AtcLine } from '@amc-portal/amc-core';
import { QueryStates } from '@amc-portal/shared-sdk/ui';
import { Card, Tree, type TreeDataNode } from 'antd';
import type { ReactElement } from 'react';
import { useReferenceTables } from '../tables/api';
import { useTexts } from '../texts';

const ANCESTOR_LENGTHS = [5, 4, 3, 1];

/** A code hangs under its nearest ancestor in the table, so a gap hides nothing. */
function toTree(lines: AtcLine[], titleOf: (line: AtcLine) => string): TreeDataNode[] {
  const roots: TreeDataNode[] = [];
  const childrenOf = new Map<string, TreeDataNode[]>();
  for (const line of lines.toSorted((a, b) => a.code.localeCompare(b.code))) {
    const children: TreeDataNode[] = [];
    const siblings = ANCESTOR_LENGTHS.map((length) =>
      childrenOf.get(line.code.slice(0, length)),
    ).find(Boolean);
    (siblings ?? roots).push({ key: line.code, title: titleOf(line), children });
    childrenOf.set(line.code, children);
  }
  return roots;
}

export function AtcTree(): ReactElement {
  const t = useTexts();
  return (
    <Card>
      <QueryStates query={useReferenceTables()} isEmpty={({ atc }) => atc.length === 0}>
        {({ atc }) => (
          <Tree
            aria-label={t('tables.atc')}
            selectedKeys={[]}
            expandAction="click"
            defaultExpandedKeys={['J01']}
            treeData={toTree(atc, (line) => t('atc.node', { ...line }))}
          />
        )}
      </QueryStates>
    </Card>
  );
}
