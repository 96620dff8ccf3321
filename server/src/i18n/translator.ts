import { FINDING_TEXTS_EN, findingKey } from '@amc-portal/amc-core';
import type { Finding } from '@amc-portal/amc-core';
import { createInstance } from 'i18next';
import { MESSAGES_EN } from './messages';
import type { MessageCode, MessageParams } from './messages';

export interface Translator {
  (code: MessageCode, params?: MessageParams): string;
  finding(finding: Finding): string;
}

const resources = { en: { messages: MESSAGES_EN, findings: FINDING_TEXTS_EN } };

const i18n = createInstance();
void i18n.init({
  resources,
  fallbackLng: 'en',
  keySeparator: false,
  nsSeparator: false,
  initAsync: false,
  // Replies are JSON, not HTML. Whoever shows a message escapes it.
  interpolation: { escapeValue: false },
});

/** Takes a language, or the value of an Accept-Language header. */
export function translatorFor(accepted: string | undefined): Translator {
  const wanted = (accepted ?? '').split(',').map((tag) => tag.trim().slice(0, 2).toLowerCase());
  const lng = wanted.find((language) => language in resources) ?? 'en';
  const text = (ns: string, key: string, params: MessageParams = {}): string =>
    i18n.t(key, {
      lng,
      ns,
      replace: params,
      count: typeof params.count === 'number' ? params.count : undefined,
    });
  return Object.assign(
    (code: MessageCode, params?: MessageParams) => text('messages', code, params),
    {
      finding: (finding: Finding) => text('findings', findingKey(finding), finding.params),
    },
  );
}
