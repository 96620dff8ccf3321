import { renderWithProviders } from '@amc-portal/shared-sdk/testing';
import { screen } from '@testing-library/react';
import { NoteItem } from './NoteItem';

test.each([
  ['/regional?year=2023', ['/regional?year=2023']],
  ['/not-hosted?year=2023', []],
])(
  'a note taken at %s keeps its marks and signs, and offers the links %j',
  async (link, expected) => {
    const note = {
      id: 1,
      note: 'An invented remark.',
      chart: 'aware',
      title: 'AWaRe groups',
      link,
      user_name: 'Invented',
      created_at: '2024-03-01T10:00:00Z',
      can_delete: false,
    };
    const figures = [
      { label: '2023', did: 12, is_provisional: true },
      { label: 'Volume', did: 1.5, is_change: true },
    ];
    const { user } = await renderWithProviders(<NoteItem note={note} />, {
      pages: ['/regional'],
      replies: { 'GET aggregate-data/graph-note-detail/{id}/': { data: { ...note, figures } } },
    });

    await user.click(screen.getByRole('button', { name: 'Figures at the time' }));

    await screen.findByText('2023*');
    expect(screen.getByText('+1.50')).toBeInTheDocument();
    expect(screen.getByText('* Provisional: not yet approved.')).toBeInTheDocument();
    expect(screen.queryAllByRole('link').map((it) => it.getAttribute('href'))).toEqual(expected);
  },
);
