import { screen, within } from '@testing-library/react';
import type { Finding } from '../../contract';
import { renderWithProviders } from '../../testing';
import { FindingsTable } from './FindingsTable';

const place = { sheet: 'Product Data', row: 18, column: 'ATC5' };
const findings: Finding[] = [
  { ...place, severity: 'warning', code: 'no_ddd', message: 'No dose for J01CA04' },
  { ...place, severity: 'error', code: 'atc_malformed', message: '<b>J1</b> is no code' },
];
const report = { findings, finding_counts: { no_ddd: 1200, atc_malformed: 1, from_the_future: 3 } };

test('groups by cause, errors first, with the severity in words and the full count', async () => {
  await renderWithProviders(<FindingsTable report={report} />);
  expect(screen.getAllByRole('button').map((header) => header.textContent)).toEqual([
    'ErrorMalformed ATC code1',
    'WarningLeft out: no DDD for this substance and route1,200',
    'from_the_future3',
  ]);
});

test("shows an error's place at once, and its message as plain text", async () => {
  await renderWithProviders(<FindingsTable report={report} />);
  const cells = within(screen.getByRole('table')).getAllByRole('cell');
  expect(cells.map((cell) => cell.textContent)).toEqual([
    'Product Data',
    '18',
    'ATC5',
    '<b>J1</b> is no code',
  ]);
});

test('opens a warning on request, and says how many are not listed', async () => {
  const { user } = await renderWithProviders(<FindingsTable report={report} />);
  expect(screen.queryByText('No dose for J01CA04')).toBeNull();
  await user.click(screen.getByText(/no DDD for this substance/));
  expect(await screen.findByText('No dose for J01CA04')).toBeInTheDocument();
  expect(screen.getByText('1,199 findings of this kind are not listed.')).toBeInTheDocument();
});
