import {
  api,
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

/** A choice on the sign-in page goes before the profile's. */
let unsavedChoice: Language | null = null;

function saveLanguage(language: Language): void {
  unsavedChoice = null;
  api('PUT auth/userprofile-update/', { body: { language } }).then(loadProfile).catch(toastFailure);
}

/** The browser's own select, so that the sign-in page need not load antd's. */
export function LanguageSelect(): ReactElement {
  const t = useTexts();
  const language = useLanguage() as Language;
  const profile = useProfile();
  const saved = profile?.language;

  useEffect(() => {
    if (saved === undefined) return;
    if (unsavedChoice) saveLanguage(unsavedChoice);
    else if (saved) setLanguage(saved);
  }, [saved]);

  // Mail goes by the profile, so one without a language takes that of the page.
  useEffect(() => {
    if (saved === null && language !== 'en') saveLanguage(language);
  }, [saved, language]);

  function choose(chosen: Language): void {
    setLanguage(chosen);
    if (profile) saveLanguage(chosen);
    else unsavedChoice = chosen;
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
