import { cellText } from '../../sheets/cell';
import { findHeaderRow, nameKey } from '../../sheets/findHeaderRow';
import type { Sheet } from '../../sheets/sheet';
import type { FindingList } from '../FindingList';
import { Questioner } from '../Questioner';
import type { Table } from '../table/table';
import type { ConsumptionOptions } from '../consumption/options';

/** Only the portal's extracts have these together. */
const SIGNS = ['COUNTRY', 'ATC5', 'DDD', 'DID', 'STATUS', 'INDEX_YEAR'];

const RESULT_COLUMNS = [
  ...['DDD', 'DID', 'AWARE', 'INDEX_YEAR', 'EDITION_ID', 'DDD_PER_PACKAGE', 'YEAR_BASIS'],
  ...['MONTHS_REPORTED', 'DDD_BY_MONTHS', 'POPULATION', 'NATIONAL_POPULATION', 'DOSE', 'DOSE_UNIT'],
];

/** What the substance table calls the columns of the extract by substance. */
const OWN_NAMES: Record<string, string> = { ROUTE: 'ROUTE_ADMIN', INDEXYEAR: 'ATC_VERSION' };

export interface ExtractCountry {
  /** Whose lines are read. */
  country: string;
  /** Which of the file's populations are stored. */
  populations: 'missing' | 'all' | 'none';
}

export interface ExtractSheet {
  /** With a header that the reader of its layout knows. */
  sheet: Sheet;
  results: ReadonlyMap<string, number>;
}

/** Null unless the sheet is one of the portal's own extracts. */
export function openExtract(sheet: Sheet): ExtractSheet | null {
  const header = findHeaderRow(sheet.rows, SIGNS);
  if (header?.names.size !== SIGNS.length) return null;
  const cells = Array.from(sheet.rows[header.index] ?? []);
  const keys = cells.map((cell) => nameKey(cellText(cell)));
  const results = new Map(
    RESULT_COLUMNS.map((name) => [name, keys.indexOf(nameKey(name))] as const).filter(
      ([, position]) => position >= 0,
    ),
  );
  if (keys.includes('PACKSIZE')) return { sheet, results };
  const rows = sheet.rows.slice();
  rows[header.index] = cells.map((cell, position) => {
    const own = OWN_NAMES[keys[position] ?? ''];
    return own && !keys.includes(nameKey(own)) ? own : cell;
  });
  return { sheet: { ...sheet, rows }, results };
}

/** Null where the cell holds no code, which the line's own check reports. */
export function countryAt({ sheet, columns }: Table, index: number): string | null {
  const code = nameKey(cellText(sheet.rows[index]?.[columns.get('COUNTRY') ?? -1]));
  return /^[A-Z]{3}$/.test(code) ? code : null;
}

/** Null while a question is open. The lines of two countries are never read together. */
export function chooseCountry(
  table: Table,
  { country: own, answers }: ConsumptionOptions,
  findings: FindingList,
): ExtractCountry | null {
  const questioner = new Questioner(findings, answers);
  const place = { sheet: table.sheet.name, column: 'COUNTRY' };
  const codes = [...new Set(table.lines.flatMap((index) => countryAt(table, index) ?? []))].sort();
  const country =
    codes.length > 1
      ? questioner.reply({
          ...place,
          key: 'extract_country',
          variant: 'extract_country',
          choices: codes,
          params: { count: codes.length, country: own },
        })
      : (codes[0] ?? own);
  if (country === null) return null;
  if (country === own) return { country, populations: 'missing' };
  const reply = questioner.reply({
    ...place,
    key: 'other_country',
    variant: 'other_country',
    choices: ['with_population', 'without_population'],
    params: { value: country, country: own },
  });
  if (reply === null) return null;
  return { country, populations: reply === 'with_population' ? 'all' : 'none' };
}
