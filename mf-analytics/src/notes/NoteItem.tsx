import { useFormat, useHasPage } from '@amc-portal/shared-sdk';
import { NotedFiguresTable } from '@amc-portal/shared-sdk/charts';
import type { GraphNote } from '@amc-portal/shared-sdk/contract';
import { ConfirmDialog, Dialog, LinkButton, QueryStates } from '@amc-portal/shared-sdk/ui';
import { Button, Flex, theme, Typography } from 'antd';
import { useState, type ReactElement } from 'react';
import { useNote, useNoteChange } from './api';
import { useTexts } from './texts';

function NotedFigures({ note, onClose }: { note: GraphNote; onClose: () => void }): ReactElement {
  const t = useTexts();
  // The link is stored with the note, and may come from a site with other modules.
  const hasPage = useHasPage(note.link);
  return (
    <Dialog
      width={640}
      title={note.title}
      onCancel={onClose}
      footer={hasPage ? <LinkButton to={note.link}>{t('open')}</LinkButton> : null}
    >
      <QueryStates query={useNote(note.id)}>
        {({ data }) => (
          <NotedFiguresTable name={t('figures')} category={t('category')} figures={data.figures} />
        )}
      </QueryStates>
    </Dialog>
  );
}

export function NoteItem({ note }: { note: GraphNote }): ReactElement {
  const t = useTexts();
  const format = useFormat();
  const { token } = theme.useToken();
  const [open, setOpen] = useState<'figures' | 'delete'>();
  const close = (): void => setOpen(undefined);
  const remove = useNoteChange('POST aggregate-data/graph-note-delete/');
  return (
    <div style={{ borderInlineStart: `3px solid ${token.colorPrimary}`, paddingInlineStart: 12 }}>
      <div dir="auto" style={{ whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>
        {note.note}
      </div>
      <Flex wrap align="center" gap={4}>
        <Typography.Text type="secondary">
          {t('by', { who: note.user_name, when: format.date(note.created_at) })}
        </Typography.Text>
        <Button type="link" size="small" onClick={() => setOpen('figures')}>
          {t('figures')}
        </Button>
        {note.can_delete && (
          <Button type="link" size="small" danger onClick={() => setOpen('delete')}>
            {t('delete')}
          </Button>
        )}
      </Flex>
      {open === 'figures' && <NotedFigures note={note} onClose={close} />}
      {open === 'delete' && (
        <ConfirmDialog
          title={t('deleteTitle')}
          confirmLabel={t('delete')}
          onConfirm={() => remove.mutateAsync({ body: { ids: [note.id] } })}
          onClose={close}
        >
          {note.note}
        </ConfirmDialog>
      )}
    </div>
  );
}
