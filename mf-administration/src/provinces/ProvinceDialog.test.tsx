import { renderWithProviders } from '@amc-portal/shared-sdk/testing';
import { screen } from '@testing-library/react';
import { ProvinceDialog } from './ProvinceDialog';

test('the code follows the province that the form names', async () => {
  const { user } = await renderWithProviders(<ProvinceDialog country="NPL" onClose={() => {}} />, {
    replies: {
      'GET auth/country-list/': { count: 1, results: [{ iso3: 'NPL', name: 'Nepal' }] },
      'GET auth/iso-subdivision-list/': {
        results: [
          { code: 'NP-P1', name: 'Koshi' },
          { code: 'NP-P4', name: 'Gandaki' },
          { code: 'NP-P6', name: 'Karnali' },
        ],
      },
    },
  });
  const [name, code] = [await screen.findByLabelText('Name'), screen.getByLabelText('Code')];
  await user.click(name);
  await user.click(await screen.findByText('Koshi (NP-P1)'));
  expect([name.value, code.value]).toEqual(['Koshi', 'NP-P1']);

  await user.clear(name);
  await user.type(name, 'Gan');
  await user.click(await screen.findByText('Gandaki (NP-P4)'));
  expect([name.value, code.value]).toEqual(['Gandaki', 'NP-P4']);

  await user.tripleClick(name);
  await user.paste('karnali');
  expect(code).toHaveValue('NP-P6');

  await user.tripleClick(name);
  await user.paste('Far West');
  expect(code).toHaveValue('');
});
