import { roleName } from '@amc-portal/shared-sdk/contract';
import type { Queries } from '../database/database';
import type { Names } from '../database/search';
import { localName } from '../i18n/localName';
import type { MessageCode } from '../i18n/messages';
import { messagesUnder } from '../i18n/translator';
import type { Translator } from '../i18n/translator';
import { codeNames } from '../names/codeNames';
import { readCountryNames } from '../names/countryNames';

/** All that it takes to put entries into the reader's language. */
export interface Wording {
  t: Translator;
  countries: Names;
  /** The name of each `kind`, and the sentence of each `kind.action`. */
  events: Names;
  /** The sentences for a change to many records of a country at once. */
  bulkEvents: Names;
  fields: Names;
  /** By `field.code`. */
  values: Names;
}

interface Entry {
  kind: string;
  action: string;
  subject: string;
  country: string | null;
}

/** A note on one source's chart is logged by the chart's key, since its title names the source. */
const CHART_KEY = /^[a-z][\w -]* [A-Z]{3}( \d{4}){0,2}$/;

export async function readWording(db: Queries, t: Translator): Promise<Wording> {
  const { language } = t;
  return {
    t,
    countries: await readCountryNames(db, language),
    events: messagesUnder('log.', language),
    bulkEvents: messagesUnder('log_many.', language),
    fields: new Map([
      ...codeNames('table_field', language),
      ...messagesUnder('log_field.', language),
    ]),
    values: messagesUnder('log_value.', language),
  };
}

/** Whether the subject is the entry's country, alone or with years: `NPL 2022, 2023`. */
function isWholeCountry({ subject, country }: Entry): boolean {
  return /^[A-Z]{3}( [\d, ]+)?$/.test(subject) && subject.slice(0, 3) === country;
}

/** A subject is `table`, `table: file` or `table: the line's key`. */
function tableSubject({ t, countries }: Wording, { kind, action, subject }: Entry): string {
  const [, table = '', detail = ''] = /^(\w+)(?:: (.*))?$/s.exec(subject) ?? [];
  const name = codeNames('table', t.language).get(table);
  if (!name) return subject;
  if (!detail) return name;
  if (kind === 'reference') return t('log_labelled', { name, value: detail });
  if (action === 'import') return detail;
  const names = new Map([
    ...countries,
    ...codeNames('sector', t.language),
    ...codeNames('level', t.language),
  ]);
  return detail.replace(/[^\s,/]+/g, (code) => names.get(code) ?? code);
}

function subjectOf(wording: Wording, entry: Entry): string {
  const { t, countries } = wording;
  const { kind, subject } = entry;
  if (!subject) return t(kind === 'session' ? 'log_no_account' : 'log_no_name');
  if (kind === 'role') return roleName(subject, t.language);
  if (kind === 'country') return localName(subject, t.language);
  if (kind === 'reference' || kind === 'population') return tableSubject(wording, entry);
  if (kind === 'note' && CHART_KEY.test(subject)) return t('log_source_chart');
  if (!isWholeCountry(entry)) return subject;
  return subject.replace(/^\w+/, (iso3) => countries.get(iso3) ?? iso3);
}

export function authorOf(
  { t }: Wording,
  { user_email, api_token }: { user_email: string | null; api_token: string | null },
): string {
  const user = user_email ?? t('log_nobody');
  return api_token === null ? user : t('log_by_token', { user, token: api_token });
}

export function sentenceOf(wording: Wording, entry: Entry): string {
  const event = `${entry.kind}.${entry.action}`;
  const params = { subject: subjectOf(wording, entry) };
  // A newer server on the same database may have written it.
  if (!wording.events.has(event)) return wording.t('log_unknown', params);
  const isBulk = wording.bulkEvents.has(event) && isWholeCountry(entry);
  return wording.t(`${isBulk ? 'log_many' : 'log'}.${event}` as MessageCode, params);
}
