import {
  calculateRow,
  coverLines,
  createLabelReader,
  createReference,
  isInScope,
  plainBasis,
  readConsumption,
  readPopulationTable,
  summarise,
  totalOf,
} from '@amc-portal/amc-core';
import type {
  LabelReader,
  LabelReading,
  Population,
  Reference,
  ReferenceTables,
  Sheet,
  SaleRow,
  YearFacts,
} from '@amc-portal/amc-core';
import Papa from 'papaparse';
import { sharedSheets, sharedTables, sharedText } from '../sharedTables';

export interface Tools {
  reference: Reference;
  readLabel: LabelReader;
}

export function toolsFor(tables: ReferenceTables): Tools {
  const read = createLabelReader(tables);
  const readings = new Map<string, LabelReading>();
  const readLabel = (label: string): LabelReading => {
    const reading = readings.get(label) ?? read(label);
    readings.set(label, reading);
    return reading;
  };
  return { reference: createReference(tables), readLabel };
}

export function nationalPopulation(year: number, population: number): Population {
  return { year, sector: null, level: null, atcClass: null, provinceId: null, population };
}

export function yearsOfRows(
  rows: SaleRow[],
  populations: Population[],
  { reference }: Tools,
): YearFacts[] {
  return [...new Set(rows.map(({ year }) => year))].sort().map((year) => ({
    year,
    rows: rows
      .filter((row) => row.year === year)
      .map((row) => ({ row, result: calculateRow(row, reference) })),
    basis: plainBasis(populations.filter((line) => line.year === year)),
  }));
}

export function antibacterialDid({ rows, basis }: YearFacts): number {
  const lines = summarise(
    rows.map(({ row }) => row),
    rows.map(({ result }) => result),
  );
  const counted = lines.filter((line) => isInScope(line, 'antibacterials'));
  return totalOf(coverLines(counted, basis)).did ?? NaN;
}

function sheetsOf(text: string): Sheet[] {
  return [{ name: null, rows: Papa.parse<string[]>(text).data }];
}

export function rowsOfCsv(text: string, country: string, { reference }: Tools): SaleRow[] {
  const options = { country, provinces: [], indexYear: 2026, currentYear: 2026, reference };
  return readConsumption(sheetsOf(text), options).rows;
}

/** The sample of `../shared`, under the full index and with its own populations. */
export function sharedSample(): { tools: Tools; years: YearFacts[] } {
  const tools = toolsFor(sharedTables());
  const { populations } = readPopulationTable(sharedSheets('samples/population'), {
    currentYear: 2026,
    ownCountry: 'NPL',
    isCountry: () => true,
    provincesOf: () => [],
  });
  const rows = rowsOfCsv(sharedText('samples/products-long'), 'NPL', tools);
  return { tools, years: yearsOfRows(rows, populations, tools) };
}
