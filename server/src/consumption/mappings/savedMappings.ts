import { isDeepStrictEqual } from 'node:util';
import { headerPlaces, keepMapping, signatureAt } from '@amc-portal/amc-core';
import type { KeptMapping, Mapping, MappedTable, Sheet } from '@amc-portal/amc-core';
import type { SavedMapping, UploadForm } from '@amc-portal/shared-sdk/contract';
import type { Selectable } from 'kysely';
import { now } from '../../platform';
import type { Change, Queries, Schema } from '../../platform';

type StoredMapping = Selectable<Schema['saved_mappings']>;

/** What is remembered of a table once its sheets are gone. */
export interface TableMemory extends Pick<MappedTable, 'mapping' | 'headers'> {
  signature: string;
}

export interface Recognised extends KeptMapping {
  fileName: string;
  /** Each sheet that has the saved headers, with their row. */
  places: Pick<Mapping, 'sheet' | 'header_row'>[];
}

function keptOf({ mapping_json }: StoredMapping): KeptMapping {
  return JSON.parse(mapping_json) as KeptMapping;
}

export function toSavedMapping(stored: StoredMapping): SavedMapping {
  const { id, country, file_name, updated_at } = stored;
  const headers = JSON.parse(stored.headers_json) as string[];
  return { id, country, file_name, headers, mapping: keptOf(stored).mapping, updated_at };
}

export async function findSavedMapping(
  db: Queries,
  country: string,
  sheets: readonly Sheet[],
  within?: Pick<Mapping, 'sheet' | 'header_row'>,
): Promise<Recognised | null> {
  const all = await db
    .selectFrom('saved_mappings')
    .selectAll()
    .where('country', '=', country)
    .orderBy('updated_at', 'desc')
    .execute();
  if (all.length === 0) return null;
  const signed = headerPlaces(sheets, within).map((place) => ({
    ...place,
    signature: signatureAt(place),
  }));
  for (const stored of all) {
    const places = signed
      .filter(({ signature }) => signature === stored.signature)
      .filter(({ sheet }, at, matches) => matches[at - 1]?.sheet !== sheet)
      .map(({ sheet, index }) => ({ sheet: sheet.name, header_row: index + 1 }));
    if (places.length > 0) return { ...keptOf(stored), fileName: stored.file_name, places };
  }
  return null;
}

/** Call it under the country's lock. */
export async function saveMapping(
  { trx, log }: Change,
  request: Pick<UploadForm, 'country' | 'sector' | 'level'> & { file: { name: string } },
  { signature, headers, mapping }: TableMemory,
  isFromNamedSource: boolean,
): Promise<void> {
  const { country, file } = request;
  const stored = await trx
    .selectFrom('saved_mappings')
    .selectAll()
    .where('country', '=', country)
    .where('signature', '=', signature)
    .executeTakeFirst();
  // A file that forgets its source must not start a second, unnamed one beside it.
  const needsSource =
    isFromNamedSource &&
    !('SOURCE' in mapping.columns) &&
    (!stored || keptOf(stored).needsSource === true);
  const kept = { ...keepMapping(mapping, request), ...(needsSource && { needsSource }) };
  const values = {
    file_name: file.name,
    headers_json: JSON.stringify(headers.filter(Boolean)),
    mapping_json: JSON.stringify(kept),
    updated_at: now(),
  };
  if (stored)
    await trx.updateTable('saved_mappings').set(values).where('id', '=', stored.id).execute();
  else
    await trx
      .insertInto('saved_mappings')
      .values({ country, signature, ...values })
      .execute();
  if (stored?.mapping_json === values.mapping_json) return;
  log({
    kind: 'mapping',
    action: stored ? 'update' : 'create',
    subject: file.name,
    country,
    before: stored && keptOf(stored).mapping,
    after: kept.mapping,
  });
}

export function withAnswers(mapping: Mapping, newer: Mapping['answers']): Mapping {
  const answers = { ...mapping.answers, ...newer };
  return Object.keys(answers).length > 0 ? { ...mapping, answers } : mapping;
}

/** A script that sends its mapping every month is not asked again what it has answered. */
export async function withSavedAnswers(
  db: Queries,
  country: string,
  sheets: readonly Sheet[],
  given: Mapping,
): Promise<Mapping> {
  if (given.answers) return given;
  const saved = await findSavedMapping(db, country, sheets, given);
  const isSameReading = saved && isDeepStrictEqual(saved.mapping.columns, given.columns);
  return isSameReading ? withAnswers(given, saved.mapping.answers) : given;
}
