import type { SummaryLine } from './summaryLine';

export type ScopedLine = Pick<SummaryLine, 'atc5' | 'amClass' | 'leftOut'>;

/** `scope` is `antibacterials`, `all` or an ATC prefix. A left-out line is in no scope. */
export function isInScope(line: ScopedLine, scope: string): boolean {
  if (line.leftOut !== null) return false;
  const name = scope.toUpperCase();
  if (name === 'ALL') return true;
  return name === 'ANTIBACTERIALS' ? line.amClass === 'ATB' : line.atc5.startsWith(name);
}

export function countedLines<Line extends ScopedLine>(lines: readonly Line[]): Line[] {
  return lines.filter((line) => isInScope(line, 'all'));
}

export function antibacterialLines<Line extends ScopedLine>(lines: readonly Line[]): Line[] {
  return lines.filter((line) => isInScope(line, 'antibacterials'));
}
