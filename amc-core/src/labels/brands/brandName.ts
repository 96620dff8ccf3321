import { getOrCreate } from '../../collections/getOrCreate';
import { textKey } from '../../sheets/textKey';
import { Lexicon } from '../Lexicon';
import { LONGEST_ABBREVIATION } from '../spelling';
import type { Role } from '../words/term';

/** The name at the head of a label, without its strength, form and pack. */
export interface BrandName {
  /** In the label's own spelling. */
  text: string;
  /** Without case and accents. */
  words: string[];
  /** It holds nothing but the names of substances. */
  isGeneric: boolean;
  /** The label without the name. */
  rest: string;
}

interface Atom {
  word: string;
  role: Role;
  from: number;
  to: number;
}

const ATOM = /\p{L}[\p{L}\p{M}]*|\d+(?:[.,]\d+)*|[([,;%]/gu;
const LONGEST_TEXT = 400;
const MOST_REMEMBERED = 200_000;
/** Short words that tell the strength, the release or the route. Any other may tell a substance. */
const NEUTRAL = new Set(
  'ds sr er xr xl lp cr mr dr ec fc dt od bp ip ep ad de et en sf iv im po cp tb mg ml gm'.split(
    ' ',
  ),
);
const ENDS_NAME: readonly Role[] = ['form', 'local', 'unit', 'pack', 'solvent'];
const GENERIC: readonly Role[] = ['ingredient', 'other', 'salt', 'modifier'];

// No edition's words are used, so that a brand keeps its name from one edition to the next.
let lexicon: Lexicon | undefined;
const meanings = new Map<string, Pick<Atom, 'word' | 'role'>>();

function meaningOf(text: string): Pick<Atom, 'word' | 'role'> {
  if (meanings.size > MOST_REMEMBERED) meanings.clear();
  return getOrCreate(meanings, text, () => {
    if (/^\d/.test(text)) return { word: text, role: 'number' };
    const word = /^[ -~]+$/.test(text) ? text.toLowerCase() : textKey(text);
    if (/^[([,;%]/.test(text)) return { word, role: 'link' };
    lexicon ??= new Lexicon();
    return { word, role: lexicon.find(lexicon.keyOf(word))?.role ?? 'unknown' };
  });
}

function atomsOf(label: string): Atom[] {
  const atoms: Atom[] = [];
  ATOM.lastIndex = 0;
  for (let match = ATOM.exec(label); match; match = ATOM.exec(label)) {
    const { word, role } = meaningOf(match[0]);
    atoms.push({ word, role, from: match.index, to: ATOM.lastIndex });
  }
  return atoms;
}

const isMark = ({ word }: Atom): boolean => '([,;%'.includes(word);

/** Where the name starts: after an item's number, and after the form in `Tab. Name`. */
function startOf(label: string, atoms: readonly Atom[]): number {
  const start = atoms.findIndex((atom, at) => {
    const isAttached = /^-?\p{L}/u.test(label.slice(atom.to, atom.to + 2));
    if (atom.role === 'number')
      return atom.word.length === 1 && isAttached && atoms[at + 1]?.role !== 'unit';
    if (atom.role === 'unit' && atoms[at - 1]?.role === 'number') return false;
    return !isMark(atom) && (isAttached || (atom.role !== 'form' && atom.role !== 'local'));
  });
  const { role = 'link', to = 0 } = atoms[start] ?? {};
  if (start === 0 || role === 'unknown' || GENERIC.includes(role) || label[to] === '-')
    return start;
  // Nothing after it is a name, so the first word only looks like one for the skin or the eye.
  if (atoms[0]?.role === 'local') return 0;
  return role === 'number' ? start : -1;
}

function findNameAtoms(label: string, atoms: readonly Atom[]): Atom[] {
  const start = startOf(label, atoms);
  const name = atoms.slice(start, start + 1);
  let place: 'name' | 'strength' | 'pack' = 'name';
  for (let at = start + 1, atom = atoms[at]; start >= 0 && atom; at += 1, atom = atoms[at]) {
    const { word, role, from, to } = atom;
    const next = atoms[at + 1];
    const isHyphenated = label[from - 1] === '-';
    const isShort = word.length <= 2 && !NEUTRAL.has(word);
    if (role === 'hint') name.push(atom);
    else if (place === 'pack') continue;
    else if (role === 'number') {
      const isOfName =
        place === 'name' && word.length === 1 && /[-\p{L}]/u.test(label[from - 1] ?? '');
      if (isOfName && next?.role !== 'unit' && next?.word !== '%') name.push(atom);
      else place = 'strength';
    } else if (isMark(atom)) place = word === '(' ? 'strength' : 'pack';
    else if (place === 'strength') {
      // The suffix may follow the strength: Name 200 LB, Name 200-O.
      const isSuffix = role === 'unknown' ? /^[a-z]{1,3}$/.test(word) : isShort && isHyphenated;
      if (isSuffix && next?.role !== 'number') name.push(atom);
      else if (role !== 'unit' && ENDS_NAME.includes(role)) place = 'pack';
    } else if (isShort) {
      const isAbbreviation = /^[./]/.test(label.slice(to, to + 1)) && !isHyphenated;
      if (isAbbreviation || (word === 'x' && next?.role === 'number')) place = 'pack';
      else name.push(atom);
    } else if (ENDS_NAME.includes(role) || (role === 'unknown' && label[to] === '.'))
      place = 'pack';
    else if (role !== 'filler' && role !== 'link' && !NEUTRAL.has(word)) name.push(atom);
  }
  return name;
}

/** Equal for spellings that differ in case, accents, spaces and hyphens. Empty without a name. */
export function brandWordsOf(text: string): string[] {
  const label = text.slice(0, LONGEST_TEXT);
  return findNameAtoms(label, atomsOf(label)).map(({ word }) => word);
}

export function brandNameOf(whole: string): BrandName | null {
  const label = whole.slice(0, LONGEST_TEXT);
  const name = findNameAtoms(label, atomsOf(label));
  if (name.length === 0) return null;
  let text = '';
  let rest = '';
  let end = 0;
  for (const { from, to } of name) {
    const gap = label.slice(end, from);
    const isJoint = /^[-'’/+&]?$/.test(gap);
    text += (text && (isJoint ? gap : ' ')) + label.slice(from, to);
    if (!isJoint) rest += `${gap.replace(/^-|-$/g, '')} `;
    end = to;
  }
  const isGeneric = name.every(
    ({ role, word }, at) =>
      (GENERIC.includes(role) && (role !== 'ingredient' || word.length > LONGEST_ABBREVIATION)) ||
      (at > 0 && 'bgv'.includes(word)),
  );
  rest += whole.slice(end).replace(/^-/, '');
  return { text, words: name.map(({ word }) => word), isGeneric, rest };
}
