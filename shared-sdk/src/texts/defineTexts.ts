import { useMemo } from 'react';
import { DEFAULT_LANGUAGE, i18n, useLanguage } from './i18n';

type WithoutPlural<Key> = Key extends `${infer Stem}_${Intl.LDMLPluralRule}` ? Stem : Key;

/** The dotted keys of a locale file. */
export type TextKey<Texts> = unknown extends Texts
  ? string
  : {
      [Key in keyof Texts & string]: Texts[Key] extends string
        ? WithoutPlural<Key>
        : `${Key}.${TextKey<Texts[Key]>}`;
    }[keyof Texts & string];

export type Translate<Texts = unknown> = (
  key: TextKey<Texts>,
  values?: Record<string, unknown>,
) => string;

const failedLoads = new Map<Promise<void>, { error: unknown; forget: () => void }>();

/** Lets texts that failed to arrive be fetched again. */
export function forgetFailedTexts(): void {
  failedLoads.forEach(({ forget }) => forget());
  failedLoads.clear();
}

/**
 * Declares a feature's texts, and returns the hook that gives its `t`. The hook suspends while
 * the chosen language is fetched. Pass `english` only for texts that must show without a network.
 */
export function defineTexts<Texts = unknown>(
  namespace: string,
  load: (language: string) => Promise<unknown>,
  english?: NoInfer<Texts>,
): () => Translate<Texts> {
  const loaded = new Set<string>();
  const loads = new Map<string, Promise<void>>();

  function add(language: string, texts: unknown): void {
    i18n.addResourceBundle(language, namespace, texts, true, true);
    loaded.add(language);
  }

  function startLoad(language: string): Promise<void> {
    const loading: Promise<void> = load(language)
      .catch((error: unknown) => {
        // A file that exists and did not arrive is left for Retry, without a second wait.
        if (error instanceof Error && error.name === 'ChunkLoadError') throw error;
        // A module may be released without one of the portal's languages.
        return load(DEFAULT_LANGUAGE);
      })
      .then(
        (file) => add(language, (file as { default: unknown }).default),
        (error: unknown) => {
          failedLoads.set(loading, { error, forget: () => loads.delete(language) });
        },
      );
    loads.set(language, loading);
    return loading;
  }

  if (english) add(DEFAULT_LANGUAGE, english);

  return function useTexts(): Translate<Texts> {
    const language = useLanguage();
    if (!loaded.has(language)) {
      const loading = loads.get(language) ?? startLoad(language);
      // An error goes to the error boundary, a promise to Suspense.
      throw failedLoads.get(loading)?.error ?? (loading as unknown);
    }
    return useMemo(
      () => (key, values) => i18n.t(key, { ...values, lng: language, ns: namespace }),
      [language],
    );
  };
}
