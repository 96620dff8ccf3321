import { useCan, useFormat } from '@amc-portal/shared-sdk';
import type { EditionSummary } from '@amc-portal/shared-sdk/contract';
import type { AnyTable } from '@amc-portal/shared-sdk/table-calls';
import {
  Dialog,
  Page,
  PagedTable,
  QueryStates,
  useListView,
  useViewState,
} from '@amc-portal/shared-sdk/ui';
import { Tabs } from 'antd';
import { useState, type ReactElement } from 'react';
import { LineChanges } from '../changes/LineChanges';
import { REVIEW_WIDTH } from '../changes/ReviewDialog';
import { useTexts } from '../texts';
import { useEdition, useEditions } from './api';
import { EditionNotice } from './EditionNotice';
import { OlderYears } from './OlderYears';
import { WorkbookButton } from './WorkbookButton';

function EditionDialog({ id, onClose }: { id: number; onClose: () => void }): ReactElement {
  const t = useTexts();
  return (
    <Dialog
      width={REVIEW_WIDTH}
      title={t('editions.numbered', { id })}
      footer={null}
      onCancel={onClose}
    >
      <QueryStates query={useEdition(id)}>
        {({ data }) => <LineChanges lines={data.lines} />}
      </QueryStates>
    </Dialog>
  );
}

function EditionTable(): ReactElement {
  const t = useTexts();
  const format = useFormat();
  const view = useListView();
  const [shownId, setShownId] = useState<number>();
  const describe = ({ source, tables }: EditionSummary): string =>
    t('editions.summary', {
      source: t(`editions.sources.${source}`),
      tables: Object.keys(tables)
        .map((table) => t(`tables.${table as AnyTable}`))
        .join(', '),
    });
  return (
    <>
      <PagedTable
        label={t('editions.title')}
        view={view}
        query={useEditions(view)}
        nameOf={({ id }) => t('editions.numbered', { id })}
        empty={null}
        columns={[
          { key: 'id', title: t('editions.edition'), isSortable: true },
          { key: 'index_year', title: t('editions.indexYear'), isSortable: true },
          {
            key: 'created_at',
            title: t('editions.when'),
            minWidth: 180,
            render: (row) => format.dateTime(row.created_at),
          },
          { key: 'user_name', title: t('editions.who') },
          { key: 'tables', title: t('editions.what'), minWidth: 220, render: describe },
        ]}
        actionsOf={({ id }) => [{ label: t('details'), onClick: () => setShownId(id) }]}
      />
      {shownId !== undefined && (
        <EditionDialog id={shownId} onClose={() => setShownId(undefined)} />
      )}
    </>
  );
}

export function EditionsPage(): ReactElement {
  const t = useTexts();
  const seesYears = useCan()(
    'view_glassproductdata',
    'view_glassformproductdata',
    'approve_submission',
  );
  const [{ tab }, changeView] = useViewState('tab');
  return (
    <Page title={t('editions.title')} purpose={t('editions.purpose')} action={<WorkbookButton />}>
      <EditionNotice />
      <Tabs
        activeKey={tab === 'years' && seesYears ? tab : 'editions'}
        onChange={(key) => changeView({ tab: key })}
        items={[
          { key: 'editions', label: t('editions.title'), children: <EditionTable /> },
          ...(seesYears
            ? [{ key: 'years', label: t('editions.older'), children: <OlderYears /> }]
            : []),
        ]}
      />
    </Page>
  );
}
