import { failure, renderWithProviders } from '@amc-portal/shared-sdk/testing';
import { screen, waitFor, within } from '@testing-library/react';
import { BatchDataPage } from './BatchDataPage';

const UNDO = 'POST aggregate-data/upload-undo/{id}/';
const DELETE_ALL = 'DELETE aggregate-data/delete-all/';
const upload = {
  id: 7,
  file_name: 'sales.csv',
  mode: 'supplement',
  sources: ['Depot', ''],
  years: [2023],
  rows: 4,
  rows_remaining: 3,
  finding_counts: {},
};
const row = {
  id: 1,
  label: 'Amoxicillin',
  year: 2023,
  sector: 'PUB',
  levels: ['T'],
  ddd: 30,
  source: 'Depot',
};

function open(path, replies) {
  return renderWithProviders(<BatchDataPage />, {
    path,
    permissions: ['view_glassproductdata', 'delete_glassproductdata'],
    replies: {
      'GET aggregate-data/data-submitted-year/': { results: [] },
      'GET aggregate-data/upload-data-detail/': { count: 1, results: [upload] },
      'GET aggregate-data/list/': { count: 1, results: [row] },
      'GET sources/year/': {
        data: { reports: [{ source: 'Depot', sector: 'PUB', level: 'T', counting: 'other_tier' }] },
      },
      ...replies,
    },
  });
}

test('says what an undo removes, and why it is refused', async () => {
  const { user } = await open('/batch', {
    [UNDO]: failure(409, { message: 'Undo that one first.' }),
  });
  await user.click(await screen.findByLabelText('Undo: sales.csv'));
  expect(screen.getByText('Late lines').closest('tr')).toHaveTextContent('Depot, Unnamed source');
  const dialog = within(await screen.findByRole('dialog'));
  expect(dialog.getByText('3 rows are removed from the data for 2023.')).toBeInTheDocument();
  await user.click(dialog.getByText('Undo the upload'));
  expect(await dialog.findByText('Undo that one first.')).toBeInTheDocument();
});

test('counts, then deletes, with the filters in the address', async () => {
  const { user, requests } = await open('/batch?tab=rows&year=2023&atc=J01&search=amox', {
    [DELETE_ALL]: { message: '12 rows', data: { deleted: 12, skipped: 0, locked_years: [] } },
  });
  expect(await screen.findByText('Not counted: another tier counts')).toBeInTheDocument();
  await user.click(await screen.findByText('Delete all'));
  const dialog = within(await screen.findByRole('dialog'));
  await user.type(await dialog.findByRole('textbox'), 'delete');
  await user.click(dialog.getByText('Delete all'));

  const filters = { reporting_year: '2023', atc: 'J01', search: 'amox' };
  await waitFor(() =>
    expect(
      requests(DELETE_ALL)
        .slice(0, 2)
        .map(({ query }) => query),
    ).toEqual([
      { ...filters, dry_run: 'true' },
      { ...filters, count: '12' },
    ]),
  );
});
