import { renderWithProviders } from '@amc-portal/shared-sdk/testing';
import { screen } from '@testing-library/react';
import { EditionNotice } from './EditionNotice';

function open(edition, recalculation = { years_left: 0, share_done: 1 }) {
  return renderWithProviders(<EditionNotice />, {
    replies: {
      'GET data-upload/edition/': {
        data: { id: 4, index_year: 2025, is_starter: false, changes_since_import: 0, ...edition },
      },
      'GET data-upload/recalculation/': { data: recalculation },
    },
  });
}

test('names the edition in force, and does not call unfinished work complete', async () => {
  await open({ changes_since_import: 2 }, { years_left: 1, share_done: 0.999 });
  expect(await screen.findByText(/edition 4, on the ATC\/DDD index of 2025/)).toHaveTextContent(
    '2 changes since it was loaded',
  );
  expect(await screen.findByRole('alert')).toHaveTextContent('1 year is being recalculated.99%');
});
