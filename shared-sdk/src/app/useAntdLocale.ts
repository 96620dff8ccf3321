import type { Locale } from 'antd/es/locale';
import english from 'antd/es/locale/en_US';
import { useEffect, useState } from 'react';
import type { Language } from '../contract/languages';

const LOADERS: Record<Language, () => Promise<{ default: Locale }>> = {
  en: () => Promise.resolve({ default: english }),
  fr: () => import('antd/es/locale/fr_FR'),
  es: () => import('antd/es/locale/es_ES'),
  ar: () => import('antd/es/locale/ar_EG'),
};

/** antd's own texts. It is never undefined, since antd would then mount the whole page anew. */
export function useAntdLocale(language: string): Locale {
  const [locale, setLocale] = useState(english);
  useEffect(() => {
    let isWanted = true;
    LOADERS[language as Language]().then(
      (file) => isWanted && setLocale(file.default),
      () => undefined,
    );
    return (): void => {
      isWanted = false;
    };
  }, [language]);
  return locale;
}
