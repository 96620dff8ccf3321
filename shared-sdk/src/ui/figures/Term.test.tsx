import { screen } from '@testing-library/react';
import { renderWithProviders } from '../../testing';
import { Term } from './Term';

test.each(['hover', 'focus'])('explains itself on %s', async (way) => {
  const { user } = await renderWithProviders(<Term name="did" />);
  await (way === 'hover' ? user.hover(screen.getByText('DID')) : user.tab());
  expect(await screen.findByRole('tooltip')).toHaveTextContent('per 1,000 inhabitants per day');
});
