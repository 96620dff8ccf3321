import { i18n, setLanguage, useSessionStore } from '@amc-portal/shared-sdk';
import { renderWithProviders } from '@amc-portal/shared-sdk/testing';
import { act, screen, waitFor } from '@testing-library/react';
import { LanguageSelect } from './LanguageSelect';

const SAVE = 'PUT auth/userprofile-update/';
const replies = { [SAVE]: () => new Promise(() => undefined) };
const signInWith = (language: string | null, id = 1) =>
  act(async () => useSessionStore.setState({ profile: { id, language } }));

afterEach(() => act(() => setLanguage('en')));

test("the last user's language is not saved to the next one's profile", async () => {
  const { requests } = await renderWithProviders(<LanguageSelect />, { profile: null, replies });
  await signInWith('fr');
  await waitFor(() => expect(i18n.language).toBe('fr'));
  await act(async () => useSessionStore.setState({ profile: null }));
  await signInWith(null, 2);
  await waitFor(() => expect(i18n.language).toBe('en'));
  expect(requests(SAVE)).toEqual([]);
});

test.each([
  ['es', 'es', []],
  [null, 'fr', [{ language: 'fr' }]],
])('after French on the sign-in page, a profile with %s has %s', async (saved, shown, sent) => {
  const { user, requests } = await renderWithProviders(<LanguageSelect />, {
    profile: null,
    replies,
  });
  await user.selectOptions(screen.getByRole('combobox'), 'fr');
  await signInWith(saved);
  await waitFor(() => expect(i18n.language).toBe(shown));
  await waitFor(() => expect(requests(SAVE).map(({ body }) => body)).toEqual(sent));
});
