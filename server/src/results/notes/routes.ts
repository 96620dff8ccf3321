import type { AddRoute, Services } from '../../platform';
import { findNote, listNotes } from './queries';
import { readSavedFigures } from './savedFigures';
import { addNote, deleteNotes } from './service';
import { toNote } from './visibleNotes';

const READERS = { permission: ['view_graphnoterecord'], reach: 'approved-figures' } as const;

export function noteRoutes(route: AddRoute, { database }: Services): void {
  route('GET aggregate-data/graph-note-list/', READERS, ({ query, actor }) =>
    listNotes(database.read, actor, query),
  );

  route('GET aggregate-data/graph-note-detail/{id}/', READERS, async ({ params, actor }) => {
    const stored = await findNote(database.read, actor, params.id);
    return {
      data: { ...toNote(actor, stored), figures: await readSavedFigures(database.read, stored) },
    };
  });

  route(
    'POST aggregate-data/graph-note-add/',
    { permission: ['add_graphnoterecord'], reach: 'approved-figures' },
    async ({ body, actor, t }) => ({
      data: await addNote(database, actor, body),
      message: t('note_added'),
    }),
  );

  route(
    'POST aggregate-data/graph-note-delete/',
    { permission: ['delete_graphnoterecord'], reach: 'own-country' },
    async ({ body, actor, t }) => {
      const deleted = await deleteNotes(database, actor, body.ids);
      return { message: t('notes_deleted', { count: deleted }), data: { deleted } };
    },
  );
}
