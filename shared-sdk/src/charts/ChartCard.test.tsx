import { screen } from '@testing-library/react';
import { renderWithProviders } from '../testing';
import { ChartCard } from './ChartCard';
import type { ChartKind, ChartRow } from './chartRow';
import { saveFile } from '../app/saveFile';

// jsdom has no canvas. The browser journeys check the drawing; here we read what is to be drawn.
jest.mock('@ant-design/charts', () => {
  const Points = ({ data }: { data: { label: string; value: number | null }[] }) =>
    data.map(({ label, value }) => `${label}=${value}`).join(' ');
  return { Line: Points, Column: Points, Bar: Points };
});
jest.mock('../app/saveFile');

const ROWS: ChartRow[] = [
  { label: '2021', did: 18.78783, ddd: 1000.4 },
  { label: '2022', did: null, ddd: 2000 },
  { label: '2023', did: 21.449, ddd: 3000, isProvisional: true },
];

function renderChart(kind: ChartKind, data = ROWS, more = {}) {
  const query = { data, error: null, isFetching: false, refetch: jest.fn() };
  return renderWithProviders(
    <ChartCard
      title="Trend"
      subject="Nepal"
      kind={kind}
      category="Year"
      measure="did"
      query={query}
      toRows={(rows) => rows}
      {...more}
    />,
  );
}

test('draws a missing figure as a gap, marks a provisional one, and names the picture', async () => {
  await renderChart('line');
  const picture = await screen.findByRole('img', { name: /Trend: Nepal.*per 1,000 inhabitants/ });
  expect(picture).toHaveTextContent('2021=18.78783 2022=null 2023*=21.449');
  expect(screen.getByText('* Provisional: not yet approved.')).toBeVisible();
});

test('draws bars in DDD where one has no DID, and says so', async () => {
  await renderChart('bar');
  expect(await screen.findByText('2021=1000.4 2022=2000 2023*=3000')).toBeVisible();
  expect(screen.getByText(/Shown in DDD/)).toBeVisible();
});

test('has the same figures as a table', async () => {
  const { user } = await renderChart('line');
  await user.click(screen.getByText('Table'));
  expect(screen.getAllByRole('cell').map((cell) => cell.textContent)).toEqual(
    [
      ['2021', '18.79', '1,000'],
      ['2022', '–', '2,000'],
      ['2023*', '21.45', '3,000'],
    ].flat(),
  );
});

test('saves the unrounded figures as CSV', async () => {
  const { user } = await renderChart('line');
  await user.click(screen.getByRole('button', { name: 'Download Trend' }));
  await user.click(await screen.findByText('Figures (CSV)'));
  const [content, name] = jest.mocked(saveFile).mock.calls[0] ?? [];
  expect(name).toBe('Trend - Nepal.csv');
  expect((await content?.text())?.trim().split('\r\n')).toEqual([
    'Year,DID,DDD,Notes',
    '2021,18.78783,1000.4,',
    '2022,,2000,',
    '2023,21.449,3000,Provisional: not yet approved.',
  ]);
});

test("names a part year's months, and repeats the page's caveats only in a download", async () => {
  const rows = [ROWS[0], { label: '2022', did: 10, ddd: 900, period: 'January to March' }];
  const more = { caveats: ['Sources hold 80% of the market.'], isProvisional: true };
  const { user } = await renderChart('line', rows, more);
  expect(await screen.findByText('2021=18.78783 2022†=10')).toBeVisible();
  expect(screen.getByText('† Part year: 2022 (January to March).')).toBeVisible();
  expect(screen.queryByText(/80% of the market|Provisional/)).toBeNull();

  await user.click(screen.getByText('Table'));
  expect(screen.getByRole('cell', { name: '2022 (January to March)' })).toBeVisible();
  await user.click(screen.getByRole('button', { name: 'Download Trend' }));
  await user.click(await screen.findByText('Figures (CSV)'));
  expect(await jest.mocked(saveFile).mock.lastCall?.[0].text()).toContain(
    '2022,January to March,10,900,Provisional: not yet approved. Sources hold 80% of the market.',
  );
});

test('offers no download of an empty chart', async () => {
  await renderChart('bar', []);
  expect(screen.getByText('No figures for Nepal')).toBeVisible();
  expect(screen.queryByRole('button')).toBeNull();
});
