import { i18n } from '@amc-portal/shared-sdk';
import { renderWithProviders } from '@amc-portal/shared-sdk/testing';
import { act, screen, waitFor } from '@testing-library/react';
import { TABLES } from '../labels/testReadings';
import { AMOXIL } from '../testing/amoxicillin';
import { EntryFormPage } from './EntryFormPage';
import spanish from './locales/es.json';

const CREATE = 'POST glass-data/glass-form-create/';
const UPDATE = 'PUT glass-data/glass-form-update/{id}/';
const WARNING = { severity: 'warning', code: 'part_year', message: 'April is missing.' };
const saved = { message: 'Saved', data: { label: 'Amoxil', findings: [WARNING] } };
const entry = { ...AMOXIL, year: 2023, sector: 'PUB', submission_status: 'draft' };

const open = (query, year = {}) =>
  renderWithProviders(<EntryFormPage />, {
    path: `/form?${query}`,
    replies: {
      'GET sources/year/': { data: { is_locked: false, reports: [], ...year } },
      'GET sources/list/': { count: 1, results: [{ name: 'Depot', other_names: [] }] },
      'GET data-upload/reference-tables/': { data: { tables: TABLES } },
      'GET glass-data/list-labels/': { label_data: [{ label: 'Amoxil' }] },
      'GET glass-data/list-MainGlassData/': { results: [AMOXIL] },
      'GET glass-data/glass-form-detail/{id}/': { data: entry },
      'GET auth/province-list/': { results: [] },
      [CREATE]: saved,
      [UPDATE]: saved,
    },
  });

async function choose(user, label, option) {
  await user.click(await screen.findByLabelText(label));
  await user.click(await screen.findByTitle(option));
}

afterEach(() => act(() => i18n.changeLanguage('en')));

test('says that a year is locked before anything is typed', async () => {
  await open('year=2023', { is_locked: true });
  expect(await screen.findByText(/2023 is submitted or approved/)).toBeVisible();
  expect(screen.queryByLabelText('Label')).toBeNull();
});

test('asks for the period of a part-year source, drops a typed-over id, and shows warnings', async () => {
  const reports = [{ source: 'Depot', months: [1, 2, 3] }];
  const { user, requests } = await open('year=2023', { reports });
  await choose(user, 'Source', 'Depot');
  await choose(user, 'Label', 'Amoxil');
  await waitFor(() => expect(screen.getByLabelText('Product ID')).toHaveValue('A-1'));
  await user.type(screen.getByLabelText('Pack size'), '0');
  await choose(user, 'Sector', 'Public');
  await user.click(screen.getByText('Save and add the next'));
  expect(await screen.findByText('Choose the period of these packages.')).toBeInTheDocument();

  await choose(user, 'Period', 'Whole year');
  expect(await screen.findByText(/having reported April to December too/)).toBeInTheDocument();
  await choose(user, 'Period', 'January to March 2023');
  await user.click(screen.getByText('Save and add the next'));
  expect(await screen.findByText('April is missing.')).toBeInTheDocument();
  expect(requests(CREATE).map(({ body }) => body)).toMatchObject([
    { source: 'Depot', period: '2023-Q1', product_id: null, packsize: 300 },
  ]);
});

test('refuses 0,5 in English, which the server might read as another number', async () => {
  const { user, requests } = await open('id=4');
  await user.type(await screen.findByLabelText('Total packages'), '0,5');
  await user.type(screen.getByLabelText('Strength'), ',5');
  await user.click(screen.getByText('Save'));
  await waitFor(() => expect(screen.getAllByText(/with a point for decimals/)).toHaveLength(2));
  expect(requests(UPDATE)).toEqual([]);
});

test('reads 0,5 as a half in Spanish', async () => {
  await i18n.changeLanguage('es');
  const { user, requests } = await open('id=4');
  await user.type(await screen.findByLabelText(spanish.total_packages), '0,5');
  // Half a package of 10 DDD.
  expect(await screen.findByText('5')).toBeInTheDocument();
  await user.click(screen.getByText(spanish.save));
  await waitFor(() =>
    expect(requests(UPDATE).map(({ body }) => body)).toMatchObject([
      { total_packages: 0.5, product_id: 'A-1', source: '-', period: '2023' },
    ]),
  );
});
