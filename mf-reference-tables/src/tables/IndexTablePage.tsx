import type { TableName } from '@amc-portal/amc-core';
import { Page, useViewState } from '@amc-portal/shared-sdk/ui';
import { Tabs } from 'antd';
import type { ReactElement } from 'react';
import { EditionNotice } from '../editions/EditionNotice';
import { WorkbookButton } from '../editions/WorkbookButton';
import { useTexts } from '../texts';
import { TableView } from './TableView';

interface IndexTablePageProps {
  table: 'atc' | 'ddd' | 'aware' | 'combinations' | 'conversions' | 'units';
  /** The small tables that belong with it, and any other view of it. Each gets a tab. */
  related?: TableName[];
  views?: { key: string; label: string; children: ReactElement }[];
}

/** The page of a table that all countries share. */
export function IndexTablePage({
  table,
  related = [],
  views = [],
}: IndexTablePageProps): ReactElement {
  const t = useTexts();
  const [{ tab }, changeView] = useViewState('tab');
  const main = { key: table, label: t(`tables.${table}`), children: <TableView table={table} /> };
  const tabs = [
    main,
    ...views,
    ...related.map((key) => ({
      key,
      label: t(`tables.${key}`),
      children: <TableView table={key} prefix={`${key}_`} />,
    })),
  ];

  return (
    <Page title={main.label} purpose={t(`purposes.${table}`)} action={<WorkbookButton />}>
      <EditionNotice />
      {tabs.length === 1 ? (
        main.children
      ) : (
        <Tabs
          destroyOnHidden
          items={tabs}
          activeKey={tabs.find(({ key }) => key === tab)?.key ?? table}
          onChange={(key) => changeView({ tab: key })}
        />
      )}
    </Page>
  );
}
