import type { Column, LineBook } from '../../reading/table/LineBook';
import type { Valuation } from '../../reading/table/LineSums';
import { totalMarkOf } from '../../reading/table/totalWords';
import { textKey } from '../../sheets/textKey';
import type { LineAction, LineFilter } from '../mapping';
import type { MappedTable } from '../openMappedTable';
import {
  createDocumentDoubt,
  creditPrefixOf,
  flagOf,
  headerSays,
  holdsLineCodes,
  movementKindOf,
  namesLineTypes,
  wordsOf,
} from './movementWords';

/** What one value does to its lines. A null action is to be asked for. */
export interface Verdict {
  action: LineAction | null;
  /** What the question calls the value. */
  value: string;
  /** It says that goods went out, so its lines count whatever sign the file gives them. */
  isIssue?: boolean;
}

/** A verdict for each of a column's texts. */
export interface LineRule {
  column: Column;
  verdicts: Verdict[];
}

const ACTIONS: readonly LineAction[] = ['count', 'subtract', 'drop'];
const MAX_TYPES = 60;
const MAX_WORDS_OF_TYPE = 3;

function keyOf({ header }: Column, value: string): string {
  return `line:${textKey(header)}:${textKey(value).slice(0, 200)}`;
}

function givenRule(column: Column, { values, others }: LineFilter): LineRule {
  const actions = new Map(
    Object.entries(values).map(([value, action]) => [textKey(value), action]),
  );
  const verdicts = column.texts.map((value) => ({
    value,
    action: actions.get(textKey(value)) ?? others ?? null,
    isIssue: movementKindOf(value) === 'issue',
  }));
  return { column, verdicts };
}

/** A column such as "Cancelled", which holds yes or no. */
function flagRule(column: Column): LineRule | null {
  const kind = movementKindOf(
    wordsOf(column.header)
      .filter((word) => !/^(?:is|est|es|flag)$/.test(word))
      .join(' '),
  );
  if (kind !== 'other' && kind !== 'return') return null;
  if (column.texts.length > 5 || column.texts.some((text) => flagOf(text) === undefined))
    return null;
  // Ones and noughts under "Expired" or "Returns" may be quantities.
  if (
    column.texts.includes('1') &&
    !/cancel|void|delet|ann?ul|^is|flag/.test(textKey(column.header))
  )
    return null;
  return {
    column,
    verdicts: column.texts.map((value) => ({ value, action: flagOf(value) ? null : 'count' })),
  };
}

/** Notices a column of types by its header or its values. In any other, only telling values count. */
function noticedRule(column: Column, isAnswered: boolean): LineRule | null {
  const { header, texts } = column;
  const isShort = texts.length <= MAX_TYPES;
  const kinds = texts.map((text) =>
    /\p{L}{2}/u.test(text) && (isShort || !/^\S*\d\S*$/.test(text))
      ? movementKindOf(text)
      : 'unknown',
  );
  const values = texts.filter((text) => text !== '' && !totalMarkOf(text));
  const known = kinds.filter((kind) => kind !== 'unknown');
  const isOfMovements = known.some((kind) => kind !== 'ordinary');
  const isOfTypes =
    isShort &&
    values.length > 0 &&
    (namesLineTypes(header) ||
      holdsLineCodes(header, values) ||
      (isOfMovements &&
        (headerSays(header, 'type') ||
          (known.length * 2 >= values.length && (known.length > 1 || kinds.includes('issue'))))));
  const namesSales = kinds.includes('issue') || kinds.includes('ordinary');
  const mayBeDocuments = !headerSays(header, 'product') && !/batch|lot|code|sku/i.test(header);
  const doubtOf = createDocumentDoubt(texts);

  const verdicts = texts.map((value, id): Verdict => {
    const kind = kinds[id];
    const prefix = creditPrefixOf(value);
    const doubt = prefix ? `${prefix}…` : doubtOf(value);
    if (doubt && mayBeDocuments) return { value: doubt, action: null };
    if (kind === 'return') return { value, action: 'subtract' };
    if (kind === 'issue' || kind === 'ordinary')
      return { value, action: 'count', isIssue: kind === 'issue' };
    if (isOfTypes) return { value, action: value === '' && !namesSales ? 'count' : null };
    const isTelling =
      kind === 'other' &&
      (wordsOf(value).length <= MAX_WORDS_OF_TYPE ||
        movementKindOf(wordsOf(value)[0] ?? '') !== 'unknown');
    return { value, action: isTelling && !headerSays(header, 'origin') ? null : 'count' };
  });
  const matters =
    isAnswered || verdicts.some(({ action, isIssue }) => action !== 'count' || isIssue);
  return matters ? { column, verdicts } : null;
}

/** The mapping's filters, and what the `unmapped` columns call for. Replies go before both. */
export function findLineRules(
  book: LineBook,
  { mapping, headers, sheet, index }: MappedTable,
  unmapped: readonly Column[],
): LineRule[] {
  const keys = headers.map(textKey);
  const given = (mapping.filters ?? []).flatMap((filter) => {
    const position = keys.indexOf(textKey(filter.column));
    if (position >= 0) return givenRule(book.column(position), filter);
    const { column } = filter;
    book.findings.add(
      'column_missing',
      { sheet: sheet.name, row: index + 1, column },
      { column },
      'mapped',
    );
    return [];
  });
  const { answers } = book.listing;
  const replyTo = (column: Column, value: string): LineAction | undefined =>
    ACTIONS.find((action) => action === answers[keyOf(column, value)]);
  const isAnswered = (column: Column): boolean =>
    Object.keys(answers).some((key) => key.startsWith(keyOf(column, '')));
  const noticed = unmapped
    .filter((column) => !given.some((rule) => rule.column === column))
    .flatMap((column) => flagRule(column) ?? noticedRule(column, isAnswered(column)) ?? []);

  for (const rule of [...given, ...noticed].filter(({ column }) => isAnswered(column))) {
    for (const verdict of rule.verdicts) {
      if (verdict.action === null || noticed.includes(rule))
        verdict.action = replyTo(rule.column, verdict.value) ?? verdict.action;
    }
  }
  return [...given, ...noticed];
}

export function verdictsOf(rules: readonly LineRule[], line: number): Verdict[] {
  return rules.flatMap(({ column, verdicts }) => verdicts[column.ids[line] ?? 0] ?? []);
}

/** A file's totals may be net of its returns, and may leave out what is no sale. */
export function valuationsBy(book: LineBook, rules: readonly LineRule[]): Valuation[] {
  const actions = book.lines.map((line) =>
    rules.length === 0 ? [] : verdictsOf(rules, line).map(({ action }) => action),
  );
  const isReturn = (line: number): boolean => actions[line]?.includes('subtract') === true;
  const isNoSale = (line: number): boolean =>
    actions[line]?.some((action) => action === null || action === 'drop') === true;
  const net: Valuation = (line) =>
    isReturn(line) ? -Math.abs(book.quantity(line)) : book.quantity(line);
  const valuations = book.lines.some(isReturn) ? [net] : [];
  if (book.lines.some(isNoSale)) valuations.push((line) => (isNoSale(line) ? 0 : net(line)));
  return valuations;
}

/** Drops lines by their values, and asks about each value that is still open. */
export function applyLineRules(book: LineBook, rules: readonly LineRule[]): Set<number> {
  const undecided = new Set<number>();
  if (rules.length === 0) return undecided;
  const isDropped = (line: number): boolean =>
    verdictsOf(rules, line).some(({ action }) => action === 'drop');
  book.pass(book.lines.filter(isDropped), 'filtered', 'value');

  for (const { column, verdicts } of rules) {
    const open = new Map<string, { value: string; lines: number[] }>();
    for (const line of book.lines) {
      const verdict = verdicts[column.ids[line] ?? 0];
      if (verdict?.action !== null || !book.isOpen(line) || book.quantity(line) === 0) continue;
      const key = keyOf(column, verdict.value);
      if (!open.has(key)) open.set(key, { value: verdict.value, lines: [] });
      open.get(key)?.lines.push(line);
      undecided.add(line);
    }
    for (const [key, { value, lines }] of [...open].slice(0, MAX_TYPES)) {
      const params = { column: column.header, value: value.slice(0, 80) };
      const variant = value === '' ? 'line_blank' : 'line_value';
      book.answer({ key, variant, choices: ACTIONS, column: column.header, params }, lines);
    }
  }
  return undecided;
}
