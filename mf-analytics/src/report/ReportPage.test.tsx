import { failure, renderWithProviders } from '@amc-portal/shared-sdk/testing';
import { screen } from '@testing-library/react';
import { ReportPage } from './ReportPage';

const CONTENT = 'GET exports/report-content/';
const report = {
  title: 'Consumption in Nepal, 2023',
  subtitle: 'Annual report',
  warnings: ['This is a draft.'],
  sections: [
    {
      id: 'notes',
      title: 'Notes',
      blocks: [{ type: 'note', text: 'Watch <b>rose</b>', by: 'Asha' }],
    },
  ],
};

function open(content, path = '/report') {
  const results = ['NPL', 'CIV'].map((iso3) => ({ iso3, years: [2023] }));
  return renderWithProviders(<ReportPage />, {
    path,
    replies: { 'GET aggregate-data/countries-with-data/': { results }, [CONTENT]: content },
  });
}

test('says that the report failed to load, and prints only once it has', async () => {
  let isDown = true;
  const print = jest.spyOn(window, 'print').mockImplementation(() => {});
  const { user } = await open(() => (isDown ? failure(409) : { report }));
  expect(
    await screen.findByText(/could not be loaded, so there is nothing to print/),
  ).toBeVisible();
  for (const name of ['Print or save as PDF', 'Download as Word']) {
    expect(screen.getByText(name).closest('button')).toBeDisabled();
  }
  expect(screen.queryByText(/Nepal|Notes/)).toBeNull();

  isDown = false;
  await user.click(screen.getByText('Retry'));
  expect(await screen.findByText('Watch <b>rose</b>')).toBeVisible();
  expect(screen.getByText('This is a draft.')).toBeVisible();
  await user.click(screen.getByText('Print or save as PDF'));
  expect(print).toHaveBeenCalledTimes(1);
});

test('opens another country that the user may see', async () => {
  const { requests } = await open({ report }, '/report?country=civ');
  await screen.findByText('Asha');
  expect(requests(CONTENT)).toMatchObject([{ query: { country: 'CIV', year: '2023' } }]);
});

test('gives a message for a country that the user may not see', async () => {
  await open({ report }, '/report?country=ATA');
  expect(await screen.findByText('Antarctica has no data here that you may see.')).toBeVisible();
  expect(screen.queryByText(/Nepal|Asha/)).toBeNull();
});
