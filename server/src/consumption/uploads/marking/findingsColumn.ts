import {
  CONSUMPTION_HEADERS,
  findHeaderRow,
  headerPlaces,
  isBlankCell,
} from '@amc-portal/amc-core';
import type { Cell, Finding, Sheet } from '@amc-portal/amc-core';

export const FINDINGS_HEADER = 'FINDINGS';

/** Where a mapping found the table. */
interface MappedHeader {
  sheet: string | null;
  headerIndex: number;
}

function headerOf(sheet: Sheet, mapped?: MappedHeader): { index: number; knownNames: number } {
  if (mapped?.sheet === sheet.name) return { index: mapped.headerIndex, knownNames: Infinity };
  const header = findHeaderRow(sheet.rows, CONSUMPTION_HEADERS);
  const index = header?.index ?? Math.max(sheet.rows.findIndex(Boolean), 0);
  return { index, knownNames: header?.names.size ?? 0 };
}

/** Moves the merges that start at `position` or after it. */
function shiftMerges({ merges }: Sheet, position: number, by: number): Pick<Sheet, 'merges'> {
  if (!merges) return {};
  return {
    merges: merges.map((merge) =>
      merge.left < position ? merge : { ...merge, left: merge.left + by, right: merge.right + by },
    ),
  };
}

export function withoutFindings(sheet: Sheet): Sheet {
  const isFirst = headerPlaces([sheet]).some(
    ({ index }) => sheet.rows[index]?.[0] === FINDINGS_HEADER,
  );
  const position = isFirst
    ? 0
    : (sheet.rows[headerOf(sheet).index]?.indexOf(FINDINGS_HEADER) ?? -1);
  if (position < 0) return sheet;
  const rows: (Cell[] | undefined)[] = [];
  sheet.rows.forEach((cells, index) => {
    const rest = cells?.toSpliced(position, 1);
    if (rest && !rest.every(isBlankCell)) rows[index] = rest;
  });
  return { ...sheet, ...shiftMerges(sheet, position + 1, -1), rows };
}

/** The column stands first: at the end, it would pad a short CSV line or collide with a long one. */
function markSheet(
  sheet: Sheet,
  headerIndex: number,
  findings: Finding[],
  describe: (finding: Finding) => string,
): Sheet {
  const header = sheet.rows[headerIndex] ?? [];
  const texts = new Map<number, string[]>();
  const foot: Cell[][] = [];
  for (const finding of findings) {
    const index = (finding.row ?? 0) - 1;
    if (index === headerIndex || !sheet.rows[index]) {
      foot.push([describe(finding), ...header.map(() => '')]);
    } else {
      texts.set(index, [...(texts.get(index) ?? []), describe(finding)]);
    }
  }
  const rows = sheet.rows.map(
    (cells, index): Cell[] | undefined => cells && [texts.get(index)?.join(' | ') ?? '', ...cells],
  );
  rows[headerIndex] = [FINDINGS_HEADER, ...header];
  return { ...sheet, ...shiftMerges(sheet, 0, 1), rows: rows.concat(foot) };
}

/** Marks the sheet of data, and each other sheet that has a finding. Row numbers do not move. */
export function withFindings(
  sheets: readonly Sheet[],
  findings: readonly Finding[],
  describe: (finding: Finding) => string,
  mapped?: MappedHeader,
): Sheet[] {
  const [dataSheet] = sheets.toSorted(
    (a, b) => headerOf(b, mapped).knownNames - headerOf(a, mapped).knownNames,
  );
  return sheets.map((sheet) => {
    const own = findings.filter((finding) => (finding.sheet ?? dataSheet?.name) === sheet.name);
    return own.length > 0 || sheet === dataSheet
      ? markSheet(sheet, headerOf(sheet, mapped).index, own, describe)
      : sheet;
  });
}
