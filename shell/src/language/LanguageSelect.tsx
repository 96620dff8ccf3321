import {
  api,
  browserLanguage,
  LANGUAGES,
  loadProfile,
  setLanguage,
  toastFailure,
  useLanguage,
  useProfile,
  type Language,
} from '@amc-portal/shared-sdk';
import { useEffect, type ReactElement } from 'react';
import { useTexts } from '../texts';

/** A choice on the sign-in page. It is kept for this tab, and for its next sign-in only. */
const CHOICE_KEY = 'chosenLanguage';

function saveLanguage(language: Language): void {
  api('PUT auth/userprofile-update/', { body: { language } }).then(loadProfile).catch(toastFailure);
}

/** The browser's own select, so that the sign-in page need not load antd's. */
export function LanguageSelect(): ReactElement {
  const t = useTexts();
  const language = useLanguage() as Language;
  const profile = useProfile();
  const saved = profile?.language;
  const userId = profile?.id;

  // The page may be in the language of whoever sat here before, so that is never what is saved.
  useEffect(() => {
    if (saved === undefined) return;
    const chosen = sessionStorage.getItem(CHOICE_KEY) as Language | null;
    sessionStorage.removeItem(CHOICE_KEY);
    const own = saved ?? chosen ?? browserLanguage();
    setLanguage(own);
    // Mail goes by the profile.
    if (saved === null && (chosen || own !== 'en')) saveLanguage(own);
  }, [userId, saved]);

  function choose(chosen: Language): void {
    setLanguage(chosen);
    if (profile) saveLanguage(chosen);
    else sessionStorage.setItem(CHOICE_KEY, chosen);
  }

  return (
    <select
      className="shell-language"
      aria-label={t('language')}
      value={language}
      onChange={({ target }) => choose(target.value as Language)}
    >
      {Object.entries(LANGUAGES).map(([code, name]) => (
        <option key={code} value={code} lang={code}>
          {name}
        </option>
      ))}
    </select>
  );
}
