import { readFileSync } from 'node:fs';
import { readReferenceTable, TABLE_NAMES } from '@amc-portal/amc-core';
import type { ReferenceTables, Sheet } from '@amc-portal/amc-core';
import { sharedPath } from '@amc-portal/tooling/sharedData';
import { readCsv } from '../platform/spreadsheets/readCsv';

export function sharedText(name: string): string {
  return readFileSync(sharedPath(`data/${name}.csv`), 'utf8');
}

export function sharedSheets(name: string): Sheet[] {
  return [readCsv(sharedText(name), [])];
}

/** WHO's full index. */
export function sharedTables(): ReferenceTables {
  const tables = TABLE_NAMES.map((name) => [
    name,
    readReferenceTable(name, sharedSheets(`reference/${name}`)).lines,
  ]);
  return Object.fromEntries(tables) as ReferenceTables;
}
