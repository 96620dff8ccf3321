import { renderWithProviders } from '@amc-portal/shared-sdk/testing';
import { screen } from '@testing-library/react';
import { Route, Routes } from 'react-router-dom';
import { RowDetailsPage } from './RowDetailsPage';

const uncounted = {
  ddd: null,
  population: null,
  did: null,
  is_counted: false,
  counting: 'counted',
  days: 0,
};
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
  source: 'Depot',
  period: '2023-Q1',
  quantity_unit: 'packages',
  details: {},
  content: { value: 3.0000000000000004, unit: 'G' },
  dose: { value: 1.5, unit: 'G' },
  factor: 1,
  ddd_per_unit: 2,
  edition: { id: 3, index_year: 2024 },
  by_level: [
    { level: 'T', packages: null, ...uncounted },
    {
      level: 'C',
      packages: 365,
      is_counted: true,
      counting: 'counted',
      days: 90,
      ddd: 730,
      population: 1000000,
      did: 0.008,
    },
    { level: 'H', packages: 0, ...uncounted },
  ],
};

const open = (row) =>
  renderWithProviders(
    <Routes>
      <Route path="/rows/:id" element={<RowDetailsPage />} />
    </Routes>,
    { path: '/rows/1', replies: { 'GET aggregate-data/detail/{id}/': { data: [row] } } },
  );

test('shows the working, a small DID, and 0 apart from a blank', async () => {
  await open(syrup);
  expect(await screen.findByText('250 MG × (60 ÷ 5) × 1')).toBeInTheDocument();
  expect(screen.getByText('3 G × 1 ÷ 1.5 G')).toBeInTheDocument();
  expect(
    screen.getByRole('row', { name: 'Community 365 730 90 1,000,000 0.008' }),
  ).toBeInTheDocument();
  expect(screen.getByRole('row', { name: /^Total blank/ })).toBeInTheDocument();
  expect(screen.getByRole('row', { name: /^Hospital 0/ })).toBeInTheDocument();
});

test('shows the source, the period, the units in the file, and why the row does not count', async () => {
  const level = { ...syrup.by_level[1], quantity: 3650, counting: 'other_tier', population: null };
  await open({ ...syrup, quantity_unit: 'ml', by_level: [level] });

  expect((await screen.findByText(/another tier counts/)).closest('tr')).toHaveTextContent('3,650');
  expect(screen.getByText('Millilitres in the file')).toBeInTheDocument();
  expect(screen.getByText('Depot')).toBeInTheDocument();
  expect(screen.getByText('January to March 2023')).toBeInTheDocument();
  expect(screen.queryByText('Missing')).toBeNull();
});
