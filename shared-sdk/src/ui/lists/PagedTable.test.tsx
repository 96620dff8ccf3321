import { screen, waitFor, within } from '@testing-library/react';
import { renderWithProviders } from '../../testing';
import { PagedTable } from './PagedTable';
import { useListQuery } from './useListQuery';
import { useListView } from './useListView';

const CALL = 'GET auth/country-list/';

function Countries({ onDelete }) {
  const view = useListView();
  return (
    <PagedTable
      label="Countries"
      view={view}
      query={useListQuery(CALL, { query: view.query })}
      columns={[{ key: 'name', title: 'Name', isSortable: true }]}
      nameOf={(row) => row.name}
      empty={<p>No countries</p>}
      onDelete={onDelete}
    />
  );
}

function reply({ query }) {
  const names = query.search ? [] : ['Bhutan', 'Nepal'];
  return { count: names.length, results: names.map((name, id) => ({ id, name })) };
}

const open = (path, onDelete?) =>
  renderWithProviders(<Countries onDelete={onDelete} />, { path, replies: { [CALL]: reply } });

test('keeps the order and the search in the address, and offers to clear a search that finds nothing', async () => {
  const { user, address, requests } = await open('/?ordering=name');
  await user.click(await screen.findByText('Name'));
  await user.type(screen.getByLabelText('Search'), 'peru{Enter}');

  await user.click(await screen.findByText('Clear the search and filters'));
  expect(requests(CALL).map(({ query }) => query)).toContainEqual({
    search: 'peru',
    ordering: '-name',
    page: '1',
    page_size: '20',
  });
  expect(address()).toBe('/?ordering=-name');
  expect(screen.getByLabelText('Search')).toHaveValue('');
});

test('leaves a page that is past the end', async () => {
  const { address } = await open('/?page=7');
  await waitFor(() => expect(address()).toBe('/?page=1'));
});

test('names the selected rows before it deletes them', async () => {
  const onDelete = jest.fn().mockResolvedValue(undefined);
  const { user } = await open('/', onDelete);
  await user.click(await screen.findByLabelText('Select Nepal'));
  await user.click(screen.getByText('Delete 1 selected'));
  const dialog = within(await screen.findByRole('dialog'));

  expect(dialog.getByText('Nepal')).toBeInTheDocument();
  expect(onDelete).not.toHaveBeenCalled();
  await user.click(dialog.getByText('Delete'));
  await waitFor(() => expect(screen.getByLabelText('Select Nepal')).not.toBeChecked());
  expect(onDelete.mock.calls).toEqual([[[1]]]);
});
