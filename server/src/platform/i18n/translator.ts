import { FINDING_TEXTS, findingKey, SUSPICION_TEXTS } from '@amc-portal/amc-core';
import type { Finding } from '@amc-portal/amc-core';
import { LANGUAGE_CODES, pickLanguage, roleName } from '@amc-portal/shared-sdk/contract';
import type { Language } from '@amc-portal/shared-sdk/contract';
import { createInstance } from 'i18next';
import { localName } from './localName';
import type { MessageCode, MessageParams, ReadMessages } from './messages';

export interface Translator {
  (code: MessageCode, params?: MessageParams): string;
  finding(finding: Finding): string;
  /** A further entry of the findings' texts, if there is one. */
  findingText(key: string, params?: Finding['params']): string | null;
  suspicion(key: string, params: MessageParams): string;
  language: Language;
}

const i18n = createInstance();

/** Each thread calls this before it says anything. */
export function loadMessages(wings: ReadMessages[]): void {
  const resources = Object.fromEntries(
    LANGUAGE_CODES.map((code) => [
      code,
      {
        messages: Object.assign({}, ...wings.flatMap((read) => read(code))) as object,
        findings: FINDING_TEXTS[code],
        suspicions: SUSPICION_TEXTS[code],
      },
    ]),
  );
  void i18n.init({
    resources,
    fallbackLng: 'en',
    keySeparator: false,
    nsSeparator: false,
    initAsync: false,
    // Replies are JSON, not HTML. Whoever shows a message escapes it.
    interpolation: { escapeValue: false },
  });
}

/** The messages whose codes begin with a prefix, as they are written, by the rest of their codes. */
export function messagesUnder(prefix: string, language: Language): Map<string, string> {
  const all = i18n.getResourceBundle(language, 'messages') as Record<string, string>;
  const under = Object.entries(all).filter(([code]) => code.startsWith(prefix));
  return new Map(under.map(([code, text]) => [code.slice(prefix.length), text]));
}

/** A message is given the stored names of its `country` and `role`, and says them in its language. */
function withLocalNames(params: MessageParams = {}, language: Language): MessageParams {
  const { country, role } = params;
  return {
    ...params,
    ...(typeof country === 'string' && { country: localName(country, language) }),
    ...(typeof role === 'string' && { role: roleName(role, language) }),
  };
}

/** Takes a language, or the value of an Accept-Language header. */
export function translatorFor(accepted: string | null | undefined): Translator {
  if (!i18n.isInitialized) throw new Error('The messages are not loaded');
  const lng = pickLanguage(accepted?.split(',') ?? []);
  const text = (ns: string, key: string, params: MessageParams = {}): string =>
    i18n.t(key, {
      lng,
      ns,
      replace: params,
      count: typeof params.count === 'number' ? params.count : undefined,
    });
  return Object.assign(
    (code: MessageCode, params?: MessageParams) =>
      text('messages', code, withLocalNames(params, lng)),
    {
      language: lng,
      finding: (finding: Finding) => text('findings', findingKey(finding), finding.params),
      findingText: (key: string, params: Finding['params'] = {}) =>
        Object.hasOwn(FINDING_TEXTS.en, key) ? text('findings', key, params) : null,
      suspicion: (key: string, params: MessageParams) => text('suspicions', key, params),
    },
  );
}
