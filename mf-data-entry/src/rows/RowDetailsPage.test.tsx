import { renderWithProviders } from '@amc-portal/shared-sdk/testing';
import { screen } from '@testing-library/react';
import { Route, Routes } from 'react-router-dom';
import { RowDetailsPage } from './RowDetailsPage';

const uncounted = { ddd: null, population: null, did: null, is_counted: false };
const syrup = {
  kind: 'product',
  country: 'NPL',
  sector: 'PUB',
  status: 'draft',
  upload_id: 7,
  file_name: 'sales.csv',
  strength: 250,
  strength_unit: 'MG',
  concentration_volume: 5,
  volume: 60,
  packsize: 1,
  details: {},
  content: { value: 3.0000000000000004, unit: 'G' },
  dose: { value: 1.5, unit: 'G' },
  factor: 1,
  ddd_per_unit: 2,
  edition: { id: 3, index_year: 2024 },
  by_level: [
    { level: 'T', packages: null, ...uncounted },
    { level: 'C', packages: 365, is_counted: true, ddd: 730, population: 1000000, did: 0.002 },
    { level: 'H', packages: 0, ...uncounted },
  ],
};

test('shows the working, a small DID, and 0 apart from a blank', async () => {
  await renderWithProviders(
    <Routes>
      <Route path="/rows/:id" element={<RowDetailsPage />} />
    </Routes>,
    { path: '/rows/1', replies: { 'GET aggregate-data/detail/{id}/': { data: [syrup] } } },
  );
  expect(await screen.findByText('250 MG × (60 ÷ 5) × 1')).toBeInTheDocument();
  expect(screen.getByText('3 G × 1 ÷ 1.5 G')).toBeInTheDocument();
  expect(
    screen.getByRole('row', { name: 'Community 365 730 1,000,000 0.002' }),
  ).toBeInTheDocument();
  expect(screen.getByRole('row', { name: /^Total blank/ })).toBeInTheDocument();
  expect(screen.getByRole('row', { name: /^Hospital 0/ })).toBeInTheDocument();
});
