import { renderWithProviders } from '@amc-portal/shared-sdk/testing';
import { fireEvent, screen, waitFor } from '@testing-library/react';
import { ProductFormPage } from '../registry/ProductFormPage';
import { NO_PACK_SIZE, readingOf, TABLES } from './testReadings';

const READ = 'POST glass-data/read-labels/';

const type = (label, value) =>
  fireEvent.change(screen.getByLabelText(label), { target: { value } });

test('proposes fields, applies them on a click, and forgets them with the label', async () => {
  const { requests } = await renderWithProviders(<ProductFormPage />, {
    replies: {
      'GET data-upload/reference-tables/': { data: { tables: TABLES } },
      [READ]: ({ body }) => ({ results: [readingOf(body.labels[0], NO_PACK_SIZE)] }),
    },
  });
  const read = (await screen.findByText('Read the label')).closest('button');
  type('Volume of one item (ml)', '100');
  type('Label', ' Amoxicillin 500 mg ');
  await waitFor(() => expect(read).toBeEnabled());
  fireEvent.click(read);
  expect(await screen.findByText('It gives no pack size.')).toBeVisible();
  expect(screen.getByText('Unsure')).toBeVisible();
  expect(requests(READ)[0].body).toEqual({ labels: ['Amoxicillin 500 mg'], country: 'NPL' });
  expect(screen.getByLabelText('Strength')).toHaveValue('');

  fireEvent.click(screen.getByText('Apply to the form'));
  await waitFor(() => expect(screen.getByLabelText('Strength')).toHaveValue('500'));
  expect(screen.getByLabelText('Volume of one item (ml)')).toHaveValue('');
  expect(screen.getByLabelText('Pack size')).toHaveFocus();

  type('Label', 'Another');
  await waitFor(() => expect(screen.queryByText('Apply to the form')).toBeNull());
});
