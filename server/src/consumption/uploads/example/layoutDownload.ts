import type { LayoutFile } from '@amc-portal/shared-sdk/contract';
import Papa from 'papaparse';
import { tableDownload } from '../../../platform';
import type { CsvCell, Download } from '../../../platform';
import { INVENTED_SUBSTANCES } from '../../ledger/exampleRows';
import { EXAMPLE_COUNTRY, readExampleFile } from './exampleFile';

type Line = Record<string, CsvCell>;

const HEADERS = {
  products: [
    ...['COUNTRY', 'YEAR', 'PRODUCT_ID', 'LABEL', 'PACKSIZE', 'ROUTE_ADMIN', 'STRENGTH'],
    ...['STRENGTH_UNIT', 'CONCENTRATION_VOLUME', 'VOLUME', 'ATC5', 'SALT', 'COMBINATION', 'FORM'],
    ...['SECTOR', 'PROVINCE', 'TOTAL_PACKAGES', 'COMMUNITY_PACKAGES', 'HOSPITAL_PACKAGES'],
  ],
  substances: [
    ...['COUNTRY', 'YEAR', 'ATC5', 'ROUTE_ADMIN', 'SALT', 'COMBINATION', 'SECTOR', 'LEVEL'],
    ...['PROVINCE', 'DDD', 'ATC_VERSION', 'PACKAGES'],
  ],
};

async function exampleLines(
  buildDir: string,
  { layout, country = EXAMPLE_COUNTRY }: LayoutFile,
): Promise<Line[]> {
  if (layout === 'substances') {
    const shared = { COUNTRY: country, YEAR: 2023, SECTOR: 'GLO' };
    return INVENTED_SUBSTANCES.map(([ATC5, ROUTE_ADMIN, LEVEL, DDD]) => ({
      ...shared,
      ATC5,
      ROUTE_ADMIN,
      LEVEL,
      DDD,
    }));
  }
  const text = await readExampleFile(buildDir, country);
  return Papa.parse<Line>(text, { header: true, dynamicTyping: true, skipEmptyLines: true }).data;
}

export async function layoutDownload(buildDir: string, wanted: LayoutFile): Promise<Download> {
  const { layout, content, format } = wanted;
  const header = HEADERS[layout];
  if (content === 'template') return tableDownload(format, `${layout}-template`, header, []);
  const lines = await exampleLines(buildDir, wanted);
  const rows = lines.map((line) => header.map((column) => line[column]));
  return tableDownload(format, `invented-${layout}`, header, [rows]);
}
