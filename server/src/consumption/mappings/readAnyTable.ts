import {
  countLabels,
  createFinding,
  isOwnLayout,
  ownHeadersOf,
  readConsumption,
  readMapped,
  reuseMapping,
  signatureAt,
  tidyMapping,
} from '@amc-portal/amc-core';
import type {
  Catalogue,
  ConsumptionFile,
  ConsumptionOptions,
  Finding,
  Mapping,
  OwnHeaders,
  Sheet,
} from '@amc-portal/amc-core';
import type { MappingUsed } from '@amc-portal/shared-sdk/contract';
import type { Queries } from '../../platform';
import { readCatalogue } from './readCatalogue';
import { findSavedMapping, withAnswers, withSavedAnswers } from './savedMappings';
import type { Recognised, TableMemory } from './savedMappings';

export interface MappedReading {
  used: MappingUsed;
  memory: TableMemory;
  sheet: string | null;
  headerIndex: number;
  ownHeaders: OwnHeaders;
  /** Every earlier file in this layout named its source. */
  needsSource: boolean;
}

export interface AnyReading extends ConsumptionFile {
  /** Present where the file was read by a mapping that fits it. */
  mapped?: MappedReading;
  /** The headers are not ours, and no complete mapping fits them. */
  needsMapping?: boolean;
}

/** Without a catalogue, labels are looked up in the country's. */
type TableOptions = ConsumptionOptions & { catalogue?: Catalogue };

const MISFITS = ['column_missing', 'mapping_invalid'];

function isMisfit({ code, variant }: Finding): boolean {
  return MISFITS.includes(code) || variant === 'several_tables';
}

async function readByMapping(
  db: Queries,
  sheets: readonly Sheet[],
  options: TableOptions,
  chosen: Mapping,
  saved?: Recognised,
): Promise<AnyReading> {
  const mapping = withAnswers(chosen, options.answers);
  const catalogue = options.catalogue ?? (await readCatalogue(db, options.country));
  const {
    table,
    labels,
    missing: _missing,
    ...file
  } = readMapped(sheets, mapping, { ...options, catalogue, needsPeriod: saved?.needsPeriod });
  if (saved) file.findings.push(createFinding('mapping_saved', {}, { file: saved.fileName }));
  const needsMapping = file.findings.some(isMisfit);
  if (!table) return { ...file, needsMapping };
  const mapped: MappedReading = {
    used: { origin: saved ? 'saved' : 'given', mapping, skipped: countLabels(labels, 'skipped') },
    memory: { mapping, headers: table.headers, signature: signatureAt(table) },
    sheet: table.sheet.name,
    headerIndex: table.index,
    ownHeaders: ownHeadersOf(table),
    needsSource: saved?.needsSource === true,
  };
  return { ...file, needsMapping, mapped };
}

/** Reads by the given mapping, else by our own headers, else by a mapping that the country saved. */
export async function readAnyTable(
  db: Queries,
  sheets: readonly Sheet[],
  options: TableOptions,
  given: Mapping | undefined,
): Promise<AnyReading> {
  if (given)
    return readByMapping(
      db,
      sheets,
      options,
      await withSavedAnswers(db, options.country, sheets, tidyMapping(given)),
    );
  const own = readConsumption(sheets, options);
  if (!own.findings.some(({ code }) => code === 'column_missing' || code === 'column_repeated'))
    return own;

  const saved = await findSavedMapping(db, options.country, sheets);
  if (!saved) return { ...own, needsMapping: !isOwnLayout(sheets) };
  // Of several sheets with these headers, none is chosen for the user.
  const place = saved.places.length === 1 ? saved.places[0] : {};
  return readByMapping(db, sheets, options, { ...reuseMapping(saved, options), ...place }, saved);
}
