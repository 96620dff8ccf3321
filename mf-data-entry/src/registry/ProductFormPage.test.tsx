import { renderWithProviders } from '@amc-portal/shared-sdk/testing';
import { screen, waitFor, within } from '@testing-library/react';
import { Route, Routes } from 'react-router-dom';
import { TABLES } from '../labels/testReadings';
import { AMOXIL } from '../testing/amoxicillin';
import { ProductDetailsPage } from './ProductDetailsPage';
import { ProductFormPage } from './ProductFormPage';

const UPDATE = 'PUT glass-data/update/{id}/';
const DETAIL = 'GET glass-data/detail/{id}/';
const did = (value) => ({ did: value, months: [1, 2, 3] });

test('previews a correction and a real change, and saves the one that is chosen', async () => {
  const { user, requests, address } = await renderWithProviders(<ProductFormPage />, {
    path: '/form?id=4',
    replies: {
      'GET data-upload/reference-tables/': { data: { tables: TABLES } },
      'GET aggregate-data/data-submitted-year/': { results: [] },
      [DETAIL]: { data: AMOXIL },
      [UPDATE]: ({ body }) => {
        const after = did(body.from_month ? 40 : 100);
        const year = { country: 'NPL', year: 2023, status: 'draft', before: did(10), after };
        return { message: 'Saved', data: { years: [year], locked_years: [2021] } };
      },
    },
  });
  await user.type(await screen.findByLabelText('Pack size'), '0');
  await user.click(screen.getByText('Save'));
  const dialog = within(await screen.findByRole('dialog'));
  expect(dialog.getByText('Save').closest('button')).toBeDisabled();

  await user.click(dialog.getByText('A correction'));
  expect((await dialog.findByText('10.00 → 100.00')).closest('td')).toHaveTextContent(
    'January to March',
  );
  expect(dialog.getByText(/stay as they are, and/).closest('[role=alert]')).toHaveTextContent(
    '2021',
  );

  await user.click(dialog.getByText('A real change'));
  expect(dialog.getByText('Save').closest('button')).toBeDisabled();
  await user.click(dialog.getByLabelText('From month'));
  await user.click(await screen.findByTitle('March'));
  await user.type(dialog.getByLabelText('Year'), '2023');
  await user.click(await screen.findByTitle('2023'));
  await dialog.findByText('10.00 → 40.00');
  await user.click(dialog.getByText('Save'));

  await waitFor(() => expect(address()).toBe('/data-entry/antibiotic-registry'));
  const saves = requests(UPDATE).filter(({ body }) => !body.dry_run);
  expect(saves).toMatchObject([{ body: { packsize: 300, from_month: '2023-03', version: 1 } }]);
});

test("shows a product's earlier versions", async () => {
  const data = {
    ...AMOXIL,
    from_month: '2023-07',
    earlier_versions: [{ ...AMOXIL, packsize: 21 }],
  };
  await renderWithProviders(
    <Routes>
      <Route path="/:id" element={<ProductDetailsPage />} />
    </Routes>,
    { path: '/4', replies: { [DETAIL]: { data } } },
  );
  expect((await screen.findByText('July 2023')).closest('tr')).toHaveTextContent('30');
  expect(screen.getByText('The start').closest('tr')).toHaveTextContent('21');
});
