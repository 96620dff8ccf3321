import { failure, renderWithProviders } from '@amc-portal/shared-sdk/testing';
import { act, fireEvent, screen, waitFor, within } from '@testing-library/react';
import { LabelReview } from './LabelReview';
import { AMOXICILLIN, labelsOf, lineOf, NO_PACK_SIZE, TABLES } from './testReadings';

const ACCEPT = 'POST glass-data/accept-labels/';
const ADD_BRAND = 'POST glass-data/brand-add/';
const ACCEPTED = { message: 'Done', data: { added: 0, unchanged: 0, skipped: 0 } };
const UNREAD = { confidence: 'none', atc5: null };

async function review(lines, reply = ACCEPTED, permissions = ['add_glassdatamanagement']) {
  const onDone = jest.fn();
  const readAgain = jest.fn();
  const { requests } = await renderWithProviders(
    <LabelReview
      country="NPL"
      inspection={labelsOf(lines)}
      tables={TABLES}
      {...{ onDone, readAgain }}
    />,
    { permissions, replies: { [ACCEPT]: reply, [ADD_BRAND]: ACCEPTED } },
  );
  await screen.findByText(/^Labels of this file|is new/);
  return { onDone, readAgain, requests, sent: () => requests(ACCEPT).map(({ body }) => body) };
}

const click = (text) => fireEvent.click(screen.getByText(text));
const shownLabels = () => [...document.forms].map((form) => form.getAttribute('aria-label'));

test('settles sure and out-of-scope labels with a click each, and not before', async () => {
  const drops = lineOf('Drops', 1, { out_of_scope: true });
  const { sent, onDone } = await review([lineOf('Small', 1), lineOf('Large', 2), drops]);
  expect(screen.getByText("75.0% of the file's quantity")).toBeVisible();
  expect(screen.getAllByText('10.00')).toHaveLength(2);
  expect(sent()).toEqual([]);

  click('Accept 2 sure labels');
  click('Accept 2 sure labels');
  await screen.findByText(/2 in the registry, 0 skipped, 1 to go/);
  expect(onDone).not.toHaveBeenCalled();
  click('Skip 1 label out of scope');
  await waitFor(() => expect(onDone).toHaveBeenCalledTimes(1));
  const products = ['Large', 'Small'].map((label) => ({ ...AMOXICILLIN, label }));
  expect(sent()).toEqual([
    { country: 'NPL', products, skipped: [] },
    { country: 'NPL', products: [], skipped: ['Drops'] },
  ]);
});

test('accepts an unsure label only once it is complete, and moves on to the next', async () => {
  const { sent } = await review([
    lineOf('Next', 1, NO_PACK_SIZE),
    lineOf('First', 2, NO_PACK_SIZE),
  ]);
  const line = within(screen.getByLabelText('First'));
  expect(line.getByText('It gives no pack size.')).toBeVisible();
  expect(line.getByLabelText('Pack size')).toHaveAccessibleDescription('Check this');
  fireEvent.click(line.getByText('Accept'));
  await line.findByText('Needed');

  fireEvent.change(line.getByLabelText('Pack size'), { target: { value: '15' } });
  await line.findByText('5.00');
  fireEvent.click(line.getByText('Accept'));
  await waitFor(() => expect(screen.getByLabelText('Next')).toHaveFocus());
  expect(sent().map(({ products }) => products)).toEqual([
    [{ ...AMOXICILLIN, packsize: 15, label: 'First' }],
  ]);
});

test('does not let a double click skip the next label too', async () => {
  const { sent } = await review([lineOf('Charge', 2, UNREAD), lineOf('Brand', 1, UNREAD)]);
  fireEvent.click(screen.getAllByText('Skip: not counted')[0], { detail: 1 });
  await waitFor(() => expect(shownLabels()).toEqual(['Brand']));
  fireEvent.click(screen.getByText('Skip: not counted'), { detail: 2 });
  await act(() => new Promise((resolve) => setTimeout(resolve, 50)));
  expect(sent().map(({ skipped }) => skipped)).toEqual([['Charge']]);
});

test('draws one page of 2,000 labels, and keeps an edit that is out of sight', async () => {
  const lines = Array.from({ length: 2000 }, (_, at) => lineOf(`Item ${at}.`, at, NO_PACK_SIZE));
  const { sent } = await review(lines);
  expect(shownLabels()).toEqual([9, 8, 7, 6, 5, 4, 3, 2, 1, 0].map((at) => `Item 199${at}.`));
  fireEvent.change(document.forms[0].querySelector('[id$=packsize]'), { target: { value: '6' } });
  const search = (value) =>
    fireEvent.change(screen.getByLabelText('Find a label'), {
      target: { value },
    });
  search('no such label');
  expect(shownLabels()).toEqual([]);
  search('999.');
  click('Accept all complete on this page');
  await waitFor(() => expect(shownLabels()).toEqual(['Item 999.']));
  expect(sent()[0].products).toEqual([{ ...AMOXICILLIN, packsize: 6, label: 'Item 1999.' }]);
});

test('leaves out of the sure ones a label that the user or the server doubts', async () => {
  const finding = { severity: 'error', code: 'x', row: 2, column: 'SALT', message: 'Bad salt.' };
  const { onDone } = await review(
    [lineOf('Good', 3), lineOf('Odd', 2), lineOf('Faulty', 1)],
    failure(422, { findings: [finding] }),
  );
  fireEvent.click(screen.getByLabelText('Review Odd'));
  click('Accept 2 sure labels');
  await screen.findByText('Accept 1 sure label');
  expect(shownLabels()).toEqual(['Odd', 'Faulty']);
  expect(within(document.forms[1]).getByText('Bad salt.')).toBeVisible();
  expect(onDone).not.toHaveBeenCalled();
});

test('asks before it skips unrecognised labels, which may be brands', async () => {
  const { sent } = await review([lineOf('Brand', 1, UNREAD), lineOf('Begun', 3, UNREAD)]);
  fireEvent.change(within(document.forms[0]).getByLabelText('Strength'), {
    target: { value: '1' },
  });
  click('Skip 1 unrecognised label');
  const dialog = (await screen.findByText(/Their lines, 25.0%/)).closest('[role=dialog]');
  expect(sent()).toEqual([]);
  fireEvent.click(within(dialog).getByText('Skip: not counted'));
  await waitFor(() => expect(sent().map(({ skipped }) => skipped)).toEqual([['Brand']]));
});

const ofBrand = (label, quantity, reading = {}) =>
  lineOf(label, quantity, { brand: label.split(' ')[0], ...reading });
const BLANK = { ...UNREAD, substance: null, route: null, strength: null, packsize: null };

function pick(label, option) {
  fireEvent.mouseDown(within(screen.getByLabelText(label)).getByLabelText(/^Substance of/));
  fireEvent.click(screen.getByTitle(option));
}

test("lets a brand's labels follow its substance, and keeps what is typed and the focus", async () => {
  const other = ofBrand('Other', 1, BLANK);
  const { readAgain, requests, sent } = await review([
    ofBrand('Zorb 500', 5, BLANK),
    { ...ofBrand('Zorb forte', 4, BLANK), ingredients: 'see leaflet' },
    other,
  ]);
  readAgain.mockResolvedValue([ofBrand('Zorb 500', 5), ofBrand('Zorb forte', 4), other]);
  const forte = within(screen.getByLabelText('Zorb forte'));
  expect(forte.getByText('see leaflet')).toBeVisible();
  pick('Zorb 500', 'amoxicillin');
  const packSize = forte.getByLabelText('Pack size');
  act(() => packSize.focus());
  fireEvent.change(packSize, { target: { value: '6' } });

  await screen.findByText('Zorb is saved as amoxicillin. 2 labels followed (2 sure).');
  expect(requests(ADD_BRAND).map(({ body }) => body)).toEqual([
    { country: 'NPL', name: 'Zorb', ingredients: 'amoxicillin' },
  ]);
  await waitFor(() => expect(shownLabels()).toEqual(['Zorb forte', 'Other']));
  expect(packSize).toHaveFocus();
  expect(forte.getByLabelText('Strength')).toHaveValue('500');
  fireEvent.click(forte.getByText('Accept'));
  await screen.findByText("60.0% of the file's quantity is still open.");
  expect(sent()[0].products).toEqual([{ ...AMOXICILLIN, packsize: 6, label: 'Zorb forte' }]);
});

test('skips the labels of a brand that is no antimicrobial, but not one with other ingredients', async () => {
  const plus = { ...ofBrand('Calm plus', 1, BLANK), ingredients: 'unheard-of mycin' };
  const { sent } = await review([ofBrand('Calm 5', 3, BLANK), ofBrand('CALM 10', 2, BLANK), plus]);
  pick('Calm 5', 'Not an antimicrobial: skip 2 labels');
  await waitFor(() => expect(screen.getByLabelText('Calm plus')).toHaveFocus());
  expect(sent().map(({ skipped }) => skipped)).toEqual([['Calm 5', 'CALM 10']]);
});

test('sends a user who may not add to the registry to someone who may', async () => {
  await review([lineOf('Sure', 1)], ACCEPTED, []);
  expect(screen.getByText(/^1 label is new. Ask someone/)).toBeVisible();
  expect(screen.queryByText(/^Accept/)).toBeNull();
});
