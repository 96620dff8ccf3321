import { useApiQuery, useCan, useFormat, useHasPage } from '@amc-portal/shared-sdk';
import { NotedFiguresTable } from '@amc-portal/shared-sdk/charts';
import type { GraphNote } from '@amc-portal/shared-sdk/contract';
import {
  Dialog,
  EmptyState,
  LinkButton,
  Page,
  PagedTable,
  QueryStates,
  useListQuery,
  useListView,
} from '@amc-portal/shared-sdk/ui';
import { Flex } from 'antd';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useSupportChange } from '../records/api';
import { UsersText } from '../records/UsersText';
import { useTexts } from '../texts';

function ChartLink({ note: { link, title } }: { note: GraphNote }): ReactElement | string {
  const t = useTexts();
  return useHasPage(link) ? <Link to={link}>{title || t('notes.open')}</Link> : title;
}

function NoteDialog({ note, onClose }: { note: GraphNote; onClose: () => void }): ReactElement {
  const t = useTexts();
  const detail = useApiQuery('GET aggregate-data/graph-note-detail/{id}/', {
    params: { id: note.id },
  });
  return (
    <Dialog width={640} title={t('notes.note')} footer={null} onCancel={onClose}>
      <Flex vertical gap={12}>
        <UsersText>{note.note}</UsersText>
        <ChartLink note={note} />
        <strong>{t('notes.figures')}</strong>
        <QueryStates query={detail} isEmpty={({ data }) => data.figures.length === 0}>
          {({ data }) => (
            <NotedFiguresTable
              name={t('notes.figures')}
              category={t('notes.item')}
              figures={data.figures}
            />
          )}
        </QueryStates>
      </Flex>
    </Dialog>
  );
}

export function NotesPage(): ReactElement {
  const t = useTexts();
  const can = useCan();
  const format = useFormat();
  const view = useListView();
  const hasDashboard = useHasPage('/');
  const [shown, setShown] = useState<GraphNote>();
  const remove = useSupportChange('POST aggregate-data/graph-note-delete/');

  return (
    <Page title={t('notes.title')} purpose={t('notes.purpose')}>
      <PagedTable
        label={t('notes.title')}
        view={view}
        query={useListQuery('GET aggregate-data/graph-note-list/', { query: view.query })}
        nameOf={({ title, note }) => title || note}
        empty={
          <EmptyState
            title={t('notes.empty')}
            description={t('notes.emptyText')}
            actions={hasDashboard && <LinkButton to="/">{t('notes.dashboard')}</LinkButton>}
          />
        }
        columns={[
          {
            key: 'title',
            title: t('notes.chart'),
            isSortable: true,
            minWidth: 180,
            render: (note) => <ChartLink note={note} />,
          },
          {
            key: 'note',
            title: t('notes.note'),
            minWidth: 240,
            render: ({ note }) => <UsersText>{note}</UsersText>,
          },
          { key: 'user_name', title: t('notes.who'), isSortable: true },
          {
            key: 'created_at',
            title: t('notes.when'),
            isSortable: true,
            minWidth: 120,
            render: (note) => format.date(note.created_at),
          },
        ]}
        actionsOf={(note) => [{ label: t('notes.details'), onClick: () => setShown(note) }]}
        isSelectable={({ can_delete }) => can_delete}
        onDelete={
          can('delete_graphnoterecord') ? (ids) => remove.mutateAsync({ body: { ids } }) : undefined
        }
      />
      {shown && <NoteDialog note={shown} onClose={() => setShown(undefined)} />}
    </Page>
  );
}
