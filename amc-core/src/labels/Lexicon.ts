import { getOrCreate } from '../collections/getOrCreate';
import { foldSpelling, isWithin, looseSpelling, LONGEST_ABBREVIATION } from './spelling';
import { FILLERS, FORMS, LINKS, LOCAL_FORMS, PACKS, SOLVENTS, UNITS } from './words/forms';
import {
  ANTIMICROBIALS,
  HINTS,
  LOCAL_SUBSTANCES,
  MODIFIERS,
  NAME_FILLERS,
  NOT_NAMES,
  OTHER_MEDICINES,
  SALTS,
  SUPPLIES,
  SYNONYMS,
} from './words/substances';
import type { Role, Spellings, Term } from './words/term';

/** In folded letters: the least that a word needs for each kind of correction. */
const LETTERS = { oneSlip: 6, twoSlips: 8, cutShort: 5, toBeSure: 7, most: 30 };
const CORRECTABLE: readonly Role[] = ['ingredient', 'other', 'modifier', 'salt', 'form', 'local'];
const RESPELT: readonly Role[] = ['ingredient', 'other', 'modifier', 'salt'];
const HYDRATE: Term = { role: 'salt', id: 'XXXX', match: 'exact' };
/** Folded: hemipentahydrate, monoidratada, anhydricum. */
const HYDRATES =
  /^(?:mono?|di?|bi|tri?|tetra|penta|exa|epta|emi|sesqui|clor)*(?:idrat|idric)|^anidr/;

type Entry = readonly [key: string, term: Term];

/** The words that a label may hold, by folded spelling. */
export class Lexicon {
  private readonly terms = new Map<string, Term>();
  private readonly phraseStarts = new Set<string>();
  private readonly byInitial = new Map<string, Entry[]>();
  private readonly byLooseSpelling = new Map<string, Term>();
  private readonly folded = new Map<string, string>();
  private readonly nearest = new Map<string, Term | null>();

  constructor() {
    const names = (list: string): Spellings =>
      Object.fromEntries(list.split(/\s+/).map((name) => [name, name]));
    this.addAll('unknown', { '': NOT_NAMES });
    this.addAll('filler', NAME_FILLERS);
    this.addAll('local', { local: LOCAL_SUBSTANCES });
    this.addAll('other', names(`${OTHER_MEDICINES} ${SUPPLIES}`));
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
      if (RESPELT.includes(role)) this.byLooseSpelling.set(looseSpelling(key), term);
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
    const respelt = key.length >= LETTERS.toBeSure && this.byLooseSpelling.get(looseSpelling(key));
    if (respelt) return respelt;
    if (key.length <= LETTERS.most && HYDRATES.test(key)) return HYDRATE;
    const ester = this.findEster(key);
    if (ester) return ester;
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
    if (close.length > 0) {
      // A word that is nearly a short form, or nearly two names, is more likely a brand.
      const isDoubtful =
        close.every(
          ([known, { role, id }]) =>
            role === 'ingredient' &&
            !known.startsWith(key) &&
            known.length < foldSpelling(id).length - 2 &&
            foldSpelling(id).startsWith(known),
        ) ||
        entries.some(
          ([known, { role, id }]) =>
            role === 'ingredient' &&
            id.includes('+') &&
            id !== close[0]?.[1].id &&
            isWithin(2, key, known),
        );
      return onlyTerm(close, isDoubtful ? 'guessed' : match);
    }
    if (key.length < LETTERS.twoSlips) return null;
    return onlyTerm(
      entries.filter(
        ([known, term]) =>
          isName(term) && known.length > LETTERS.twoSlips && isWithin(2, key, known),
      ),
      'guessed',
    );
  }

  /** An ester that is written before the name, in one word: axetilcefuroxima. */
  private findEster(key: string): Term | null {
    for (
      let cut = LETTERS.cutShort;
      cut <= Math.min(key.length - LETTERS.toBeSure, LETTERS.most);
      cut += 1
    ) {
      const name = this.terms.get(key.slice(cut));
      // Folding turns an m before an f into an n.
      const ester = key.slice(0, cut).replace(/un$/, 'um');
      if (name?.role === 'ingredient' && this.terms.get(ester)?.id === 'XXXX') return name;
    }
    return null;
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
