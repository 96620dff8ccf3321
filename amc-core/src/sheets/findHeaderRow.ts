import { cellText } from './cell';
import type { Sheet } from './sheet';

/** How many rows of titles and remarks may stand above a header. */
export const HEADER_SEARCH_ROWS = 100;

/** A name without case, accents, spaces or punctuation: `Pack size*` equals `PACKSIZE`. */
export function nameKey(name: string): string {
  return name
    .normalize('NFKD')
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

export interface HeaderRow {
  /** The row's place in `rows`. */
  index: number;
  /** The wanted names that it holds. */
  names: ReadonlySet<string>;
}

/** The first of the top rows that holds the most of `names`, or null if none holds any. */
export function findHeaderRow(rows: Sheet['rows'], names: readonly string[]): HeaderRow | null {
  const namesByKey = new Map(names.map((name) => [nameKey(name), name]));
  let best: HeaderRow | null = null;
  let searched = 0;
  for (let index = 0; index < rows.length && searched < HEADER_SEARCH_ROWS; index += 1) {
    const row = rows[index];
    if (!row) continue;
    searched += 1;
    const found = new Set<string>();
    row.forEach((cell) => {
      const name = typeof cell === 'string' && namesByKey.get(nameKey(cellText(cell)));
      if (name) found.add(name);
    });
    if (found.size > (best?.names.size ?? 0)) best = { index, names: found };
  }
  return best;
}
