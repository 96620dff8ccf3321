import { renderWithProviders } from '@amc-portal/shared-sdk/testing';
import { screen, waitFor } from '@testing-library/react';
import { Documents } from './Documents';

const CREATE = 'POST resources/file-upload/';

test('a document whose file is refused is not saved, until the file is left out', async () => {
  const { user, requests } = await renderWithProviders(<Documents />, {
    permissions: ['all_countries', 'add_resources'],
    replies: { 'GET resources/list/': { count: 0, results: [] }, [CREATE]: { message: 'Saved' } },
  });
  await user.click(await screen.findByText('Add document'));
  await user.type(await screen.findByLabelText('Name'), 'A');
  await user.upload(screen.getByLabelText('File'), new File(['old'], 'old.pdf'));
  await user.upload(screen.getByLabelText('File'), new File([], 'guide.pdf'));
  await user.click(screen.getByText('Save'));

  await screen.findByText('To save, choose another file or leave this one out.');
  expect(screen.getByText('guide.pdf is empty.')).toBeInTheDocument();
  expect(screen.queryByText('old.pdf')).toBeNull();
  expect(requests(CREATE)).toEqual([]);

  await user.click(screen.getByText('Leave this file out'));
  await user.click(screen.getByText('Save'));
  await waitFor(() => expect(requests(CREATE)).toHaveLength(1));
});
