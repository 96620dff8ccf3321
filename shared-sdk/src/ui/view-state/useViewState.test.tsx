import { act, screen } from '@testing-library/react';
import { useNavigate } from 'react-router-dom';
import { renderWithProviders } from '../../testing';
import { useViewState } from './useViewState';

function View() {
  const [view, changeView] = useViewState('country', 'year');
  const navigate = useNavigate();
  return (
    <>
      <output>{JSON.stringify(view)}</output>
      <button onClick={() => changeView({ country: 'CIV', year: undefined })}>Change</button>
      <button onClick={() => changeView({ year: 2021 })}>Year</button>
      <button onClick={() => void navigate(-1)}>Back</button>
    </>
  );
}

test('reads the address, changes only the given keys, and follows Back', async () => {
  const path = '/?country=NPL&year=2023&other=1';
  const { user, address } = await renderWithProviders(<View />, { path });
  await user.click(screen.getByText('Change'));
  expect(address()).toBe('/?country=CIV&other=1');
  expect(await screen.findByText('{"country":"CIV"}')).toBeVisible();
  await user.click(screen.getByText('Back'));
  expect(await screen.findByText('{"country":"NPL","year":"2023"}')).toBeVisible();
});

test('keeps a change when the next one comes before a slow page has caught up', async () => {
  const { address } = await renderWithProviders(<View />);
  // Within one act, React draws nothing that can wait.
  await act(async () => {
    screen.getByText('Change').click();
    await new Promise((resolve) => setTimeout(resolve));
    screen.getByText('Year').click();
  });
  expect(address()).toBe('/?country=CIV&year=2021');
});
