import {
  BY_LEVEL_COLUMNS,
  CONSUMPTION_HEADERS,
  REQUIRED_FOR_PRODUCTS,
  REQUIRED_FOR_SUBSTANCES,
} from '../reading/consumption/columns';
import { hasYearRow } from '../reading/consumption/packagesColumns';
import { findHeaderRow } from '../sheets/findHeaderRow';
import type { Sheet } from '../sheets/sheet';

/** Whether a sheet is WHO's, a substance table, or has all of the long table's product columns. */
export function isOwnLayout(sheets: readonly Sheet[]): boolean {
  return sheets.some((sheet) => {
    const header = findHeaderRow(sheet.rows, CONSUMPTION_HEADERS);
    if (!header) return false;
    const has = (name: string): boolean => header.names.has(name);
    if (hasYearRow(sheet, header.index) || (REQUIRED_FOR_SUBSTANCES.every(has) && !has('LABEL')))
      return true;
    return REQUIRED_FOR_PRODUCTS.every(has) && [...BY_LEVEL_COLUMNS, 'PACKAGES'].some(has);
  });
}
