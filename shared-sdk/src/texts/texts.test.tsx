import { act, render, screen } from '@testing-library/react';
import { Suspense } from 'react';
import { defineTexts } from './defineTexts';
import { i18n } from './i18n';
import { createFormat } from './useFormat';

afterEach(() => act(() => i18n.changeLanguage('en')));

test('fetches only the chosen language, and falls back to English where a module lacks it', async () => {
  const files: Record<string, object> = {
    en: { hello: 'Hello {{name}}' },
    fr: { hello: 'Bonjour {{name}}' },
  };
  const load = jest.fn(async (language: string) => {
    if (!files[language]) throw new Error('No such file');
    return { default: files[language] };
  });
  const useTexts = defineTexts('greeting', load);
  const Greeting = () => <p>{useTexts()('hello', { name: '<A & B>' })}</p>;

  await i18n.changeLanguage('fr');
  render(
    <Suspense>
      <Greeting />
    </Suspense>,
  );
  expect(await screen.findByText('Bonjour <A & B>')).toBeVisible();
  expect(load.mock.calls).toEqual([['fr']]);

  await act(() => i18n.changeLanguage('es'));
  expect(await screen.findByText('Hello <A & B>')).toBeVisible();
});

test('formats each kind of figure to its own precision', () => {
  const { did, share, ddd, number, date, countryName } = createFormat('en');
  expect([did(21.449), did(0), did(-0.001)]).toEqual(['21.45', '0.00', '0.00']);
  expect([share(0.5126), ddd(1234567.6), number(0.00025)]).toEqual([
    '51.3%',
    '1,234,568',
    '0.00025',
  ]);
  expect(date('2023-01-01')).toBe('Jan 1, 2023');
  expect([countryName('MM', 'Myanmar'), countryName('', 'NPL')]).toEqual(['Myanmar', 'NPL']);
  expect(createFormat('fr').countryName('NP', 'Nepal')).toBe('Népal');
  expect(createFormat('fr').did(21.449)).toBe('21,45');
});

test('shows a missing value as a dash, never as zero', () => {
  const { did, share, ddd, date } = createFormat('en');
  expect([did(null), share(undefined), ddd(NaN), date(null)]).toEqual(['–', '–', '–', '–']);
});
