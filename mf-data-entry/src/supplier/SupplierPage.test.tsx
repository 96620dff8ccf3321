import { renderWithProviders } from '@amc-portal/shared-sdk/testing';
import { fireEvent, screen } from '@testing-library/react';
import { SupplierDesk } from './SupplierDesk';

const NIL = 'POST supplier/nil/';
const STATUS = {
  ...{ source: 'Alpha', country: { iso2: 'NP', name: 'Nepal' }, language: 'en', waiting: [] },
  years: [{ year: 2023, received: [1], late: [2, 3], awaited: [], due_date: null }],
  returned: [
    { id: 1, kind: 'file', name: 'feb.csv', months: '2023-02/2023-02', reason: 'Half is missing' },
  ],
};

test('shows what is due and why a file came back, and reports nil for the chosen months', async () => {
  const { requests } = await renderWithProviders(<SupplierDesk link="abc" />, {
    replies: { 'GET supplier/status/': { data: STATUS }, [NIL]: { message: 'Thank you' } },
  });
  await screen.findByText('Late: February to March 2023');
  screen.getByText('Half is missing');
  fireEvent.change(screen.getByLabelText('First month'), { target: { value: '2023-03' } });
  fireEvent.click(screen.getByLabelText('Nothing was sold or used in these months'));
  fireEvent.click(screen.getByText('Send the nil report'));

  await screen.findByText('Thank you');
  expect(requests(NIL).map(({ body }) => body)).toEqual([{ months: '2023-03/2023-03' }]);
});
