import { screen } from '@testing-library/react';
import { useApiQuery } from '../../index';
import { failure, renderWithProviders } from '../../testing';
import { EmptyState } from './EmptyState';
import { QueryStates } from './QueryStates';

const CALL = 'GET aggregate-data/data-submitted-year/';

function Years() {
  return (
    <QueryStates
      query={useApiQuery(CALL, {}, { isSilent: true })}
      isEmpty={({ results }) => results.length === 0}
      empty={<EmptyState title="No years" actions={<button>Upload</button>} />}
    >
      {({ results }) => <p>{results.join(' and ')}</p>}
    </QueryStates>
  );
}

test('says that it is loading until the reply comes', async () => {
  let answer = () => {};
  const reply = new Promise<Response>((resolve) => {
    answer = () => resolve(Response.json({ results: [2023, 2022] }));
  });
  await renderWithProviders(<Years />, { replies: { [CALL]: () => reply } });
  expect(screen.getByRole('status', { name: 'Loading...' })).toBeVisible();
  answer();
  expect(await screen.findByText('2023 and 2022')).toBeVisible();
});

test('offers the next step when there is nothing', async () => {
  await renderWithProviders(<Years />, { replies: { [CALL]: { results: [] } } });
  expect(await screen.findByRole('button', { name: 'Upload' })).toBeVisible();
});

test('names a failure, and fetches again on Retry', async () => {
  const reply = jest
    .fn()
    .mockReturnValueOnce(failure(500))
    .mockReturnValue({ results: [2023] });
  const { user } = await renderWithProviders(<Years />, { replies: { [CALL]: reply } });
  expect(await screen.findByRole('alert')).toHaveTextContent('Internal Server Error!');
  await user.click(screen.getByRole('button', { name: 'Retry' }));
  expect(await screen.findByText('2023')).toBeVisible();
});
