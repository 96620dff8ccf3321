import {
  cellText,
  countLabels,
  findMappedPlaces,
  guessHeaderPlace,
  headerPlaces,
  headersAt,
  isOwnLayout,
  proposeMapping,
  readConsumption,
  readMapped,
  reuseMapping,
  tidyMapping,
} from '@amc-portal/amc-core';
import type {
  ConsumptionOptions,
  HeaderPlace,
  LabelTally,
  Mapping,
  MappingReason,
  Sheet,
} from '@amc-portal/amc-core';
import { LABEL_LIMITS } from '@amc-portal/shared-sdk/contract';
import type { InspectionForm, TableInspection } from '@amc-portal/shared-sdk/contract';
import { digestFindings, reportFindings, translatorFor } from '../../platform';
import type { Actor, Database, Queries, Translator } from '../../platform';
import { checkCountry } from '../../reference';
import { describeReading } from '../labels/describeReading';
import { loadLabelReader } from '../labels/loadLabelReader';
import { readCatalogue } from '../mappings/readCatalogue';
import { findSavedMapping, withAnswers, withSavedAnswers } from '../mappings/savedMappings';
import type { SentFile } from './heldFiles';
import { stateDeliveries } from './placeSales';
import { isRead, openUpload, optionsOf } from './readUpload';

const SAMPLE_LINES = 8;
const SAMPLE_CHARACTERS = 200;
const MOST_FILTER_VALUES = 200;

interface InspectionRequest extends Omit<InspectionForm, 'aggregated_file'> {
  actor: Actor;
  file: SentFile;
  language: string | undefined;
}

interface Choice {
  origin: TableInspection['origin'];
  mapping: Mapping | null;
  reasons?: MappingReason[];
  needsPeriod?: boolean;
}

/** A mapping without columns only says where to look, and asks for one even if the headers are ours. */
async function chooseMapping(
  db: Queries,
  sheets: readonly Sheet[],
  options: ConsumptionOptions,
  sent: Mapping | undefined,
): Promise<Choice> {
  const given = sent && tidyMapping(sent);
  if (given && Object.keys(given.columns).length > 0)
    return { origin: 'given', mapping: await withSavedAnswers(db, options.country, sheets, given) };
  const saved = await findSavedMapping(db, options.country, sheets, given);
  if (saved) {
    const mapping = { ...reuseMapping(saved, options), ...saved.places[0] };
    return { origin: 'saved', mapping, needsPeriod: saved.needsPeriod };
  }
  const place = guessHeaderPlace(headerPlaces(sheets, given));
  if (!place) return { origin: 'given', mapping: given ?? { columns: {}, constants: {} } };
  return { origin: 'proposed', ...proposeMapping(place, options, sheets) };
}

/** Null for a column of too many values to filter by. */
function valuesAt(
  { sheet, index }: HeaderPlace,
  position: number,
): TableInspection['column_values'][number] {
  const counts = new Map<string, number>();
  const isFew = sheet.rows.every((cells, at) => {
    if (!cells || at <= index) return true;
    const value = cellText(cells[position]);
    return (
      value.length <= SAMPLE_CHARACTERS &&
      counts.set(value, (counts.get(value) ?? 0) + 1).size <= MOST_FILTER_VALUES
    );
  });
  return isFew
    ? Array.from(counts, ([value, lines]) => ({ value, lines })).sort((a, b) => b.lines - a.lines)
    : null;
}

function describePlace(
  place: HeaderPlace | undefined,
): Pick<TableInspection, 'headers' | 'sample' | 'column_values'> {
  if (!place) return { headers: [], sample: [], column_values: [] };
  const headers = headersAt(place);
  const sample: TableInspection['sample'] = [];
  place.sheet.rows.some((row, index) => {
    if (!row || index <= place.index) return false;
    const cells = headers.map((_, position) => cellText(row[position]).slice(0, SAMPLE_CHARACTERS));
    return sample.push({ row: index + 1, cells }) === SAMPLE_LINES;
  });
  return {
    headers,
    sample,
    column_values: headers.map((_, position) => valuesAt(place, position)),
  };
}

async function readUnknownLabels(
  db: Queries,
  country: string,
  labels: readonly LabelTally[],
  t: Translator,
): Promise<TableInspection['unknown_labels']> {
  const unknown = labels
    .filter(({ state }) => state === 'unknown')
    .sort((a, b) => b.quantity - a.quantity)
    .slice(0, LABEL_LIMITS.labels);
  if (unknown.length === 0) return [];
  const readLabel = await loadLabelReader(db, country);
  return unknown.map(({ label, lines, quantity, known, ingredients }) => ({
    label,
    ingredients: ingredients ?? null,
    lines,
    quantity,
    reading: describeReading(t, readLabel(label, known, ingredients)),
  }));
}

export async function inspectTable(
  { read: db }: Database,
  request: InspectionRequest,
): Promise<TableInspection> {
  const { country } = request;
  await checkCountry(db, request.actor, country);
  const t = translatorFor(request.language);
  const sheets = await openUpload(request);
  const options = await optionsOf(db, request);
  const isOwn = isOwnLayout(sheets);
  const {
    origin,
    mapping,
    reasons = [],
    needsPeriod,
  }: Choice = isOwn && !request.mapping
    ? { origin: null, mapping: null }
    : await chooseMapping(db, sheets, options, request.mapping);
  const mapped =
    mapping &&
    readMapped(sheets, withAnswers(mapping, options.answers), {
      ...options,
      needsPeriod,
      catalogue: await readCatalogue(db, country),
    });
  const { labels = [], missing = [] } = mapped ?? {};
  const reading = mapped ?? readConsumption(sheets, options);
  const sources =
    mapped?.sources ?? [...new Set(reading.rows.map(({ source }) => source))].filter(Boolean);
  const questions = isRead(reading) ? (await stateDeliveries(db, request, reading)).findings : [];
  const findings = [
    ...reading.findings.filter(({ code }) => mapped || code === 'answer_needed'),
    ...questions,
  ];
  const [place] = findMappedPlaces(sheets, mapping ?? { columns: {}, constants: {} });

  return {
    is_own_layout: isOwn,
    encoding: sheets[0]?.encoding ?? null,
    sources,
    sheets: sheets.flatMap(({ name }) => name ?? []),
    ...describePlace(place),
    origin,
    mapping: mapping && {
      ...mapping,
      ...(place && { sheet: place.sheet.name, header_row: place.index + 1 }),
    },
    reasons: reasons.map(({ params, ...reason }) => ({
      ...reason,
      message: t(`mapping_reason_${reason.code}`, params),
    })),
    missing,
    unknown_labels: await readUnknownLabels(db, country, labels, t),
    label_counts: {
      known: countLabels(labels, 'known'),
      skipped: countLabels(labels, 'skipped'),
      unknown: countLabels(labels, 'unknown'),
    },
    ...reportFindings(t, digestFindings(findings)),
  };
}
