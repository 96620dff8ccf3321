import { groupBy } from '../../collections/groupBy';
import { isGroupCode } from '../../codes/atc';
import type { Place } from '../../findings/finding';
import type { SubstanceRow } from '../../rows/row';
import type { FindingList } from '../FindingList';
import type { Column, LineBook } from '../table/LineBook';
import type { Valuation } from '../table/LineSums';

// A total may be rounded apart from its parts.
const ROUNDING = 1e-3;
const NEARLY_ALL = 0.9;

interface Group {
  atc5: string;
  rows: SubstanceRow[];
  parts: SubstanceRow[];
}

function sumOf(rows: readonly SubstanceRow[]): number {
  return rows.reduce(
    (sum, { levels: [level], reportedDdd }) => sum + (level ? (reportedDdd[level] ?? 0) : 0),
    0,
  );
}

/** A table's total leaves out the lines of groups whose codes it also lists. */
export function withoutGroupCodes(book: LineBook, { texts, ids }: Column): Valuation[] {
  const groups = new Set(
    texts.flatMap((code) =>
      [1, 3, 4, 5].filter((length) => length < code.length).map((length) => code.slice(0, length)),
    ),
  );
  const isGroup = texts.map((code) => groups.has(code));
  return isGroup.includes(true)
    ? [(line): number => (isGroup[ids[line] ?? 0] ? 0 : book.quantity(line))]
    : [];
}

/** Each group code that has codes of its own beside it. The narrowest come first. */
function findGroups(rows: readonly SubstanceRow[]): Group[] {
  const places = groupBy(
    rows.filter(({ levels }) => levels.length > 0),
    (row) => [row.year, row.sector, row.levels[0], row.provinceId, row.source].join('|'),
  );
  const groups = [...places.values()].flatMap((all) => {
    const grouped = all.filter(({ atc5 }) => isGroupCode(atc5));
    const alike = groupBy(grouped, ({ atc5, route, months }) => `${atc5}|${route}|${months}`);
    return [...alike.values()].flatMap((own) => {
      const [{ atc5, route, months }] = own as [SubstanceRow];
      const parts = all.filter(
        (row) =>
          (row.months & ~months) === 0 &&
          row.atc5.length > atc5.length &&
          row.atc5.startsWith(atc5) &&
          (route === '' || row.route === route),
      );
      return parts.length > 0 ? { atc5, rows: own, parts } : [];
    });
  });
  return groups.sort((a, b) => b.atc5.length - a.atc5.length);
}

/**
 * A group's line may hold what has no code of its own, or be the subtotal of the codes under it.
 * A subtotal loses its level, and so does not count.
 */
export function dropGroupTotals(
  rows: readonly SubstanceRow[],
  place: Partial<Place>,
  findings: FindingList,
): void {
  if (!rows.some(({ atc5 }) => isGroupCode(atc5))) return;
  const totals = new Set<SubstanceRow>();
  const groups = findGroups(rows).map((group) => {
    const parts = group.parts.filter((row) => !totals.has(row));
    const ratio = sumOf(group.rows) / sumOf(parts);
    const isSum = Math.abs(ratio - 1) <= ROUNDING;
    if (isSum) for (const row of group.rows) totals.add(row);
    return { ...group, parts, ratio, isSum };
  });
  // With one part, equal amounts are chance unless the table has subtotals.
  const hasSubtotals =
    groups.every(({ isSum }) => isSum) || groups.some(({ isSum, parts }) => isSum && parts[1]);

  const reported = new Set<string>();
  for (const { atc5, rows: own, ratio, isSum } of groups) {
    const isTotal = isSum && hasSubtotals;
    if (isTotal) for (const row of own) row.levels = [];
    const code = isTotal ? 'total_redundant' : 'duplicate_row';
    if (ratio < NEARLY_ALL || reported.has(code + atc5)) continue;
    reported.add(code + atc5);
    findings.add(code, { ...place, row: own[0]?.rowNumber }, { atc5 }, 'group');
  }
}
