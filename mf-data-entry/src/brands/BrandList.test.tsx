import { renderWithProviders } from '@amc-portal/shared-sdk/testing';
import { fireEvent, screen, waitFor } from '@testing-library/react';
import { BrandList } from './BrandList';

const UPLOAD = 'POST glass-data/brand-upload/';
const BRAND = { name: 'Zorb', ingredients: 'Maker Ltd', scope: 'unknown', substance: null };
const CHECKED = {
  ...{ lines: 1, added: 1, unchanged: 0, antimicrobials: 0, sample: [BRAND] },
  ...{ columns: { name: 'Name', ingredients: 'Holder' }, headers: ['Name', 'Holder', 'Holds'] },
};

test('tries a list first, and stores it with the column that the user chose', async () => {
  const { requests } = await renderWithProviders(<BrandList />, {
    permissions: ['add_glassdatamanagement'],
    replies: {
      'GET glass-data/brand-list/': { count: 0, results: [] },
      [UPLOAD]: { message: 'Done', data: CHECKED },
    },
  });
  fireEvent.click((await screen.findAllByText('Upload a list of brands'))[0]);
  fireEvent.change(await screen.findByLabelText('List of brands'), {
    target: { files: [new File(['x'], 'register.csv')] },
  });
  await screen.findByText(/^No antimicrobial was found/);
  fireEvent.mouseDown(screen.getByLabelText('Column of ingredients'));
  fireEvent.click(screen.getByTitle('Holds'));
  await waitFor(() => expect(requests(UPLOAD)).toHaveLength(2));
  await screen.findByText(/^Lines: 1/);
  fireEvent.click(screen.getByText('Store the brands'));

  await waitFor(() => expect(requests(UPLOAD)).toHaveLength(3));
  expect(requests(UPLOAD).map(({ body }) => [body.dry_run, body.ingredients_column])).toEqual([
    ['true', undefined],
    ['true', 'Holds'],
    [undefined, 'Holds'],
  ]);
});
