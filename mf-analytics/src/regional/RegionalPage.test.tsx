import { renderWithProviders } from '@amc-portal/shared-sdk/testing';
import { fireEvent, screen, within } from '@testing-library/react';
import { FIRST_QUARTER, WHOLE_YEAR } from '../figure-coverage/testTotal';
import { RegionalPage } from './RegionalPage';

jest.mock('./map/RegionMap', () => ({ RegionMap: () => null }));
jest.mock('@ant-design/charts', () => ({
  Bar: ({ data }) => data.map(({ label, value }) => `${label}=${value}`).join(' '),
}));

const area = (name, did) => ({ name, did, ddd: 500, access_share: 0.5, coverage: ['PUB/C'] });
const country = (iso3, name, did, more) => ({
  ...WHOLE_YEAR,
  ...area(name, did),
  iso3,
  provinces: [],
  ...more,
});
const countries = [
  country('BTN', 'Bhutan', 10, { status: 'draft', ...FIRST_QUARTER }),
  country('NPL', 'Nepal', 30, {
    status: 'approved',
    provinces: [area('Coast', null), area('Hills', 12), area('Plains', 40)],
  }),
];

test('ranks the countries, and shows the provinces of the one that is chosen', async () => {
  Element.prototype.scrollIntoView = jest.fn();
  await renderWithProviders(<RegionalPage />, {
    replies: {
      'GET aggregate-data/data-submitted-year/': { results: [2023] },
      'GET aggregate-data/regional/': { region: { did: 25, access_share: 0.5, countries } },
      'GET aggregate-data/graph-note-list/': { count: 0, results: [] },
    },
  });
  expect(await screen.findByText('Provisional, not yet approved: Bhutan.')).toBeVisible();
  const ranking = within(screen.getByRole('group', { name: 'Countries, ranked' }));
  const buttons = ranking.getAllByRole('button');
  expect(buttons.map(({ textContent }) => textContent)).toEqual(['Nepal', 'Bhutan*']);
  expect(buttons[1].closest('td')).toHaveTextContent('January to March');

  fireEvent.click(buttons[0]);
  expect(await screen.findByText('Plains=40 Hills=12')).toBeVisible();
  expect(screen.getByText('No DID, because a population is missing: Coast.')).toBeVisible();

  fireEvent.click(buttons[1]);
  expect(
    await screen.findByText('Bhutan has no province data for January to March 2023'),
  ).toBeVisible();
}, 30_000);
