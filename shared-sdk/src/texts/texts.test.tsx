import { act, render, screen } from '@testing-library/react';
import { Suspense } from 'react';
import { defineTexts } from './defineTexts';
import { i18n } from './i18n';
import ar from './locales/ar.json';
import es from './locales/es.json';
import fr from './locales/fr.json';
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
  const { did, share, ddd, number, date } = createFormat('en');
  expect([did(21.449), did(0), did(-0.001)]).toEqual(['21.45', '0.00', '0.00']);
  expect([share(0.5126), ddd(1234567.6), number(0.00025)]).toEqual([
    '51.3%',
    '1,234,568',
    '0.00025',
  ]);
  expect(date('2023-01-01')).toBe('Jan 1, 2023');
  expect(['Data Manager', 'Auditor'].map(createFormat('fr').roleName)).toEqual([
    'Gestionnaire de données',
    'Auditor',
  ]);
  expect(createFormat('fr').did(21.449)).toBe('21,45');
});

test('shows a missing value as a dash, never as zero', () => {
  const { did, share, ddd, date } = createFormat('en');
  expect([did(null), share(undefined), ddd(NaN), date(null)]).toEqual(['–', '–', '–', '–']);
});

test('names months by their unbroken runs, and a whole year by its number', () => {
  const { months, period } = createFormat('en');
  const all = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
  expect(months([8, 1, 2, 3], 2023)).toBe('January to March and August 2023');
  expect([months([6]), months([]), months(all, 2023), months(all)]).toEqual([
    'June',
    '–',
    '2023',
    'Whole year',
  ]);
  expect(['2023', '2023-Q2', '2023-03', '2023-01/2023-09', '2022-07/2023-06'].map(period)).toEqual([
    '2023',
    'April to June 2023',
    'March 2023',
    'January to September 2023',
    'July 2022 to June 2023',
  ]);
});

test.each([
  ['fr', fr, 'janvier à mars 2023'],
  ['es', es, 'enero a marzo de 2023'],
  ['ar', ar, 'يناير إلى مارس 2023'],
])('names months in %s', (language, texts, expected) => {
  i18n.addResourceBundle(language, 'sdk', texts);
  expect(createFormat(language).months([1, 2, 3], 2023)).toBe(expected);
});
