import { failure, renderWithProviders } from '@amc-portal/shared-sdk/testing';
import { screen } from '@testing-library/react';
import { ChosenFile, FILE_REPLIES, previewOf, sourceList } from '../testing/uploads';
import { buttonOf, GRAMS, SHARE } from '../testing/warnings';

const CREATE = 'POST aggregate-data/create/';

const result = (did, report) => previewOf(report, { did });

const AS_GIVEN = result(5010, { warnings: [GRAMS, SHARE], fixes: [] });
const fixed = (warnings) => result(15, { warnings, fixes: [{ ...GRAMS, years: [2022, 2023] }] });

async function preview(afterFix, permissions = ['change_submission']) {
  const page = await renderWithProviders(<ChosenFile />, {
    permissions,
    replies: {
      ...FILE_REPLIES,
      'GET sources/list/': sourceList(),
      [CREATE]: ({ body }) => (body.fixes ? afterFix : AS_GIVEN),
    },
  });
  await screen.findByText(GRAMS.message);
  const press = async (text) => page.user.click(await screen.findByText(text));
  return {
    ...page,
    press,
    async dismiss(warning, reason) {
      await page.user.click(buttonOf(warning, 'Dismiss'));
      await page.user.click(await screen.findByLabelText('Reason'));
      await page.user.paste(reason);
      await page.user.click(document.querySelector('[type=submit]'));
      await screen.findByText('Dismissed (1)');
    },
    async confirm() {
      await press('Confirm upload');
      await screen.findAllByText('Done');
      return page.requests(CREATE).at(-1).body;
    },
  };
}

test('shows the totals with a fix, and without it once it is taken back', async () => {
  const { press } = await preview(fixed([SHARE]), []);
  expect(screen.getByText(/DID would fall by 4,995.00 \(99.7%\)/)).toBeVisible();
  expect(screen.getByText('Found in: Sales, row 3 · a single entry')).toBeVisible();
  expect(screen.queryByText('Dismiss')).toBeNull();

  await press('Accept fix');
  expect(await screen.findByText(/totals for 2022, 2023 include this fix/)).toBeVisible();
  expect(screen.getByText('15.00')).toBeVisible();

  await press('Take back');
  expect(await screen.findByText('5,010.00')).toBeVisible();
});

test('sends the fixes and dismissals with the upload', async () => {
  const { press, dismiss, confirm, requests } = await preview(fixed([SHARE]));
  await dismiss(SHARE, 'A national campaign');
  expect(requests(CREATE)).toHaveLength(1);
  await press('Accept fix');
  await screen.findByText('Accepted fixes (1)');
  const sent = await confirm();

  expect(JSON.parse(sent.fixes)).toEqual([{ year: 2023, key: 'grams' }]);
  expect(JSON.parse(sent.dismissals)).toEqual([
    { year: 2023, key: 'share', reason: 'A national campaign' },
  ]);
});

test('opens a dismissed warning again when a fix changes its numbers', async () => {
  const { press, dismiss, confirm } = await preview(fixed([{ ...SHARE, key: 'other' }]));
  await dismiss(SHARE, 'A national campaign');
  await press('Accept fix');
  await screen.findByText('Accepted fixes (1)');

  expect(screen.getByText('Open (1)')).toBeVisible();
  expect(await confirm()).not.toHaveProperty('dismissals');
});

test('offers a way out when a fix no longer matches', async () => {
  const { press } = await preview(failure(409, { code: 'fix_outdated', message: 'Outdated' }));
  await press('Accept fix');
  expect(await screen.findByText('Outdated')).toBeVisible();

  await press('Take back the fixes');
  expect(await screen.findByText('Open (2)')).toBeVisible();
});
