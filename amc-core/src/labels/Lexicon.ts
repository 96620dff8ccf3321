import { getOrCreate } from '../collections/getOrCreate';
import { foldSpelling, isWithin, LONGEST_ABBREVIATION } from './spelling';
import { FILLERS, FORMS, LINKS, LOCAL_FORMS, PACKS, SOLVENTS, UNITS } from './words/forms';
import {
  ANTIMICROBIALS,
  HINTS,
  MODIFIERS,
  OTHER_MEDICINES,
  SALTS,
  SYNONYMS,
} from './words/substances';
import type { Role, Spellings, Term } from './words/term';

/** In folded letters: the least that a word needs for each kind of correction. */
const LETTERS = { oneSlip: 6, twoSlips: 8, cutShort: 5, toBeSure: 7, most: 30 };
const CORRECTABLE: readonly Role[] = ['ingredient', 'other', 'modifier', 'salt', 'form', 'local'];

type Entry = readonly [key: string, term: Term];

/** The words that a label may hold, by folded spelling. */
export class Lexicon {
  private readonly terms = new Map<string, Term>();
  private readonly phraseStarts = new Set<string>();
  private readonly byInitial = new Map<string, Entry[]>();
  private readonly folded = new Map<string, string>();
  private readonly nearest = new Map<string, Term | null>();

  constructor() {
    const names = (list: string): Spellings =>
      Object.fromEntries(list.split(/\s+/).map((name) => [name, name]));
    this.addAll('other', names(OTHER_MEDICINES));
    this.addAll('ingredient', names(ANTIMICROBIALS));
    this.addAll('ingredient', names(Object.keys(SYNONYMS).join(' ').replaceAll('+', ' ')));
    this.addAll('ingredient', SYNONYMS);
    this.addAll('modifier', MODIFIERS);
    this.addAll('salt', SALTS);
    this.addAll('hint', names(HINTS));
    this.addAll('filler', FILLERS);
    this.addAll('form', FORMS);
    this.addAll('local', { local: LOCAL_FORMS });
    this.addAll('unit', UNITS);
    this.addAll('pack', PACKS);
    this.addAll('link', LINKS);
    this.addAll('solvent', SOLVENTS);
  }

  add(role: Role, id: string, spelling: string): void {
    const keys = spelling.split('_').map(foldSpelling);
    const key = keys.join(' ');
    const term: Term = { role, id, match: 'exact' };
    this.terms.set(key, term);
    if (keys.length > 1) this.phraseStarts.add(keys[0] ?? '');
    else if (key.length >= LETTERS.oneSlip && CORRECTABLE.includes(role)) {
      getOrCreate(this.byInitial, key.charAt(0), (): Entry[] => []).push([key, term]);
    }
  }

  keyOf(word: string): string {
    if (word.length <= LONGEST_ABBREVIATION || word.length > LETTERS.most) return word;
    return this.folded.get(word) ?? getOrCreate(this.folded, word, () => foldSpelling(word));
  }

  find(key: string): Term | undefined {
    return this.terms.get(key);
  }

  startsPhrase(key: string): boolean {
    return this.phraseStarts.has(key);
  }

  /** The one word that a misspelt or cut word can be. Null if there is none, or several. */
  findNearest(key: string): Term | null {
    return getOrCreate(this.nearest, key, () => this.search(key));
  }

  private search(key: string): Term | null {
    if (key.length < LETTERS.cutShort) return null;
    const entries = (this.byInitial.get(key.charAt(0)) ?? []).filter(
      ([known]) => known.length >= key.length - 2,
    );
    const match = key.length >= LETTERS.toBeSure ? 'corrected' : 'guessed';
    const isName = ({ role }: Term): boolean => role === 'ingredient' || role === 'other';

    const close = entries.filter(
      ([known, term]) =>
        (key.length >= LETTERS.oneSlip && isWithin(1, key, known)) ||
        (isName(term) && known.startsWith(key)),
    );
    if (close.length > 0) return onlyTerm(close, match);
    if (key.length < LETTERS.twoSlips) return null;
    return onlyTerm(
      entries.filter(([known, term]) => isName(term) && isWithin(2, key, known)),
      'guessed',
    );
  }

  private addAll(role: Role, spellings: Spellings): void {
    for (const [id, list] of Object.entries(spellings)) {
      for (const spelling of list.split(/\s+/)) this.add(role, id, spelling);
    }
  }
}

function onlyTerm(entries: readonly Entry[], match: Term['match']): Term | null {
  const first = entries[0]?.[1];
  return first && entries.every(([, { id }]) => id === first.id) ? { ...first, match } : null;
}
