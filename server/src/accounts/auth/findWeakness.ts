import { ZxcvbnFactory } from '@zxcvbn-ts/core';
import { dictionary as arabic } from '@zxcvbn-ts/language-ar';
import { adjacencyGraphs, dictionary as common } from '@zxcvbn-ts/language-common';
import { dictionary as english } from '@zxcvbn-ts/language-en';
import { dictionary as spanish } from '@zxcvbn-ts/language-es-es';
import { dictionary as french } from '@zxcvbn-ts/language-fr';
import { COMMON_WORDS, PRODUCT_WORDS } from './expectedWords';
import type { PasswordCase, Weakness } from './passwordJudge';

/** zxcvbn's own bound for a password that is "safely unguessable". */
const FEWEST_GUESSES = 1e8;
const SHORTEST_WORD = 3;
const SEPARATORS = /[\s._,\-،]/g;
/** Of the Gregorian and the Hijri calendar. */
const YEARS = /(?:19|20|14)\d\d/g;

/** One spelling for what differs only by accents, vowel marks or the script of its digits. */
function fold(text: string): string {
  if (/^[ -~]*$/.test(text)) return text;
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f\u064b-\u065f\u0640\p{Cf}]/gu, '')
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replaceAll('ة', 'ه')
    .replaceAll('ى', 'ي');
}

const lists = Object.entries({ ...common, ...english, ...french, ...spanish, ...arabic });
const zxcvbn = new ZxcvbnFactory({
  graphs: adjacencyGraphs,
  dictionary: Object.fromEntries(
    lists.map(([name, words]) => [name, words.map((word) => fold(String(word)))]),
  ),
});

/** Each text whole and word by word, the longest first. */
function wordsOf(texts: string[]): string[] {
  return texts
    .map((text) =>
      fold(text)
        .toLowerCase()
        .split(/[^\p{L}\p{M}\p{N}]+/u),
    )
    .flatMap((words) => [words.join(''), ...words])
    .filter((word) => word.length >= SHORTEST_WORD)
    .sort((one, other) => other.length - one.length);
}

/** zxcvbn's total adds 10,000 times for each further part, which a space or a year does not earn. */
function isGuessable(password: string, known: string[]): boolean {
  const { sequence } = zxcvbn.check(password, known);
  return sequence.reduce((product, { guesses }) => product * guesses, 1) < FEWEST_GUESSES;
}

/** Known words and years count for nothing: what is left must be hard to guess by itself. */
function isWeak(password: string, texts: string[]): boolean {
  const known = wordsOf(texts);
  const joined = password.replace(SEPARATORS, '');
  // A known word holds only letters and digits. In Arabic, the article is joined to it.
  const rest = joined.replace(new RegExp(`(?:ال)?(?:${known.join('|')})`, 'giu'), '');
  return [rest.replace(YEARS, ''), joined, password].some((form) => isGuessable(form, known));
}

/** The entry of the thread that judges passwords. Loading it reads the lists. */
export default function findWeakness({ password, details }: PasswordCase): Weakness | null {
  const folded = fold(password);
  if (!isWeak(folded, [...COMMON_WORDS, ...PRODUCT_WORDS, ...details])) return null;
  const holds = (texts: string[]): boolean =>
    wordsOf(texts).some((word) => folded.toLowerCase().includes(word));
  if (holds(details)) return 'password_personal';
  return holds(PRODUCT_WORDS) ? 'password_about_portal' : 'password_common';
}
