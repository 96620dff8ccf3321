import { screen } from '@testing-library/react';
import { renderWithProviders } from '../../testing';
import { CountrySelect } from './CountrySelect';

test('fixes staff to their own country, whatever is asked for', async () => {
  await renderWithProviders(<CountrySelect value="CIV" onChange={jest.fn()} />);
  expect(await screen.findByDisplayValue('Nepal')).toHaveAttribute('readonly');
  expect(screen.queryByRole('combobox')).toBeNull();
});

test.each(['cote', 'civ'])('finds any ISO country by "%s"', async (search) => {
  const onChange = jest.fn();
  const { user, requests } = await renderWithProviders(
    <CountrySelect source="iso" value={undefined} onChange={onChange} />,
    { permissions: ['all_countries'] },
  );
  await user.type(screen.getByRole('combobox'), search);
  const option = await screen.findByTitle(/Côte d.Ivoire/);
  expect(screen.queryByTitle('Nepal')).toBeNull();
  await user.click(option);
  expect(onChange).toHaveBeenCalledWith('CIV');
  expect(requests('GET auth/country-list/')).toEqual([]);
});
