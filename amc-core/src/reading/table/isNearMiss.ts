import { nameKey } from '../../sheets/findHeaderRow';

function isWithinEdits(a: string, b: string, edits: number): boolean {
  if (a === b) return true;
  if (edits === 0 || Math.abs(a.length - b.length) > edits) return false;
  if (a[0] === b[0]) return isWithinEdits(a.slice(1), b.slice(1), edits);
  return (
    isWithinEdits(a.slice(1), b, edits - 1) ||
    isWithinEdits(a, b.slice(1), edits - 1) ||
    isWithinEdits(a.slice(1), b.slice(1), edits - 1)
  );
}

/** What WHO's other sheets, or everyday speech, call the same column. */
const OTHER_NAMES: Record<string, readonly string[]> = {
  ROA: ['ROUTE', 'ROUTEADMIN'],
  COMBINATION: ['COMBCODE', 'COMB'],
  ANTIMICROBIALCLASS: ['ATCCLASS', 'AMCLASS', 'CLASS'],
  ROUTEADMIN: ['ROUTE', 'ROA', 'ROUTEOFADMINISTRATION', 'VOIE', 'VIA'],
  PERIOD: [
    ...[
      'MONTHS',
      'MONTHNAME',
      'MONTHNO',
      'MONTHNUMBER',
      'YEARMONTH',
      'MONTHYEAR',
      'MOUNTH',
      'MOTNH',
    ],
    ...['MOIS', 'MES', 'MESES', 'QUARTER', 'QUARTERS', 'QTR', 'TRIMESTRE', 'DATE', 'FECHA'],
    ...['REPORTINGPERIOD', 'PERIDO', 'PEROID', 'الشهر', 'الفترة', 'التاريخ', 'الربع'].map(nameKey),
  ],
  SOURCE: ['FUENTE', nameKey('المصدر')],
  ATCVERSION: ['VERSION', 'EDITION'],
};

/** Whether a header is probably meant as `name`: misspelt, cut short, or with a unit or "code". */
export function isNearMiss(header: string, name: string): boolean {
  if (OTHER_NAMES[name]?.includes(header)) return true;
  if (header.length >= 8 && name.startsWith(header)) return true;
  if (header.startsWith(name) && /^(ML|INML|CODE|NAME|SOLD)$/.test(header.slice(name.length))) {
    return true;
  }
  // One letter changes a short name's meaning: SALE is no misspelt SALT.
  if (name.length < 6) return header === `${name}S`;
  return isWithinEdits(header, name, name.length < 10 ? 1 : 2);
}
