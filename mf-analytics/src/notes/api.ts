import { useApiMutation, useApiQuery, useCan, type ApiMutation } from '@amc-portal/shared-sdk';
import type { NoteQuery, Reply } from '@amc-portal/shared-sdk/contract';
import type { QueryLike } from '@amc-portal/shared-sdk/ui';

export function useNotes(
  which: Pick<NoteQuery, 'chart' | 'link'>,
): QueryLike<Reply<'GET aggregate-data/graph-note-list/'>> {
  const enabled = useCan()('view_graphnoterecord');
  return useApiQuery(
    'GET aggregate-data/graph-note-list/',
    { query: { ...which, page_size: 500 } },
    { enabled },
  );
}

export function useNote(
  id: number,
): QueryLike<Reply<'GET aggregate-data/graph-note-detail/{id}/'>> {
  return useApiQuery('GET aggregate-data/graph-note-detail/{id}/', { params: { id } });
}

export function useNoteChange<
  Name extends 'POST aggregate-data/graph-note-add/' | 'POST aggregate-data/graph-note-delete/',
>(name: Name): ApiMutation<Name> {
  return useApiMutation(name, {
    invalidates: ['GET aggregate-data/graph-note-list/', 'GET exports/report-content/'],
  });
}
