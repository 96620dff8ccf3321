import type { SummaryLine } from './summaryLine';

export type ScopedLine = Pick<SummaryLine, 'atc5' | 'amClass' | 'leftOut'>;

/** `scope` is `antibacterials`, `all` or an ATC prefix. A left-out line is in no scope. */
export function isInScope(line: ScopedLine, scope: string): boolean {
  if (line.leftOut !== null) return false;
  // The usual spellings go first: changing case is slow, and each chart asks this of every line.
  if (scope === 'all') return true;
  if (scope === 'antibacterials') return line.amClass === 'ATB';
  const name = scope.toLowerCase();
  if (name === 'all' || name === 'antibacterials') return isInScope(line, name);
  return line.atc5.startsWith(scope.toUpperCase());
}

export function countedLines<Line extends ScopedLine>(lines: readonly Line[]): Line[] {
  return lines.filter((line) => isInScope(line, 'all'));
}

export function antibacterialLines<Line extends ScopedLine>(lines: readonly Line[]): Line[] {
  return lines.filter((line) => isInScope(line, 'antibacterials'));
}
