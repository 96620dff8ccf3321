import { screen } from '@testing-library/react';
import { renderWithProviders } from '../../testing';
import { Page } from './Page';

const open = (path, { mayShowCountry = undefined, ...options } = {}) =>
  renderWithProviders(
    <Page
      title="Nepal, 2023"
      purpose=""
      action={<button>Submit</button>}
      mayShowCountry={mayShowCountry}
    >
      Figures
    </Page>,
    { path, ...options },
  );

test.each(['country=ATA', 'country=ata', 'ddd_country=ATA'])(
  'answers a link with %s by a message, not with the own country',
  async (search) => {
    const { user, address } = await open(`/sources?${search}&year=2023`);
    expect(await screen.findByText('Antarctica has no data here that you may see.')).toBeVisible();
    expect(screen.queryByText(/Figures|Nepal|Submit/)).toBeNull();

    await user.click(screen.getByText('Open this page for your own country'));
    expect(address()).toBe('/sources');
    expect(screen.getByText('Figures')).toBeVisible();
  },
);

test.each([
  ['/?country=npl', {}],
  ['/?country=', {}],
  ['/?country=ATA', { permissions: ['all_countries'] }],
  ['/?country=ATA', { mayShowCountry: (iso3) => iso3 === 'ATA' }],
])('shows %s with %j', async (path, options) => {
  await open(path, options);
  expect(screen.getByText('Figures')).toBeVisible();
});
