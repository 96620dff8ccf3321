// One pattern serves the browser, SQLite and PostgreSQL. It spells out every form of each letter,
// so it depends on no locale, and keeps to the syntax that JavaScript and PostgreSQL share.

/** Accents, Arabic vowel marks and hamzas, the tatweel, and invisible characters. */
const MARK =
  '[\\u00ad\\u0300-\\u036f\\u0610-\\u061a\\u0640\\u064b-\\u065f\\u0670\\u200b-\\u200f\\u202a-\\u202e\\u2066-\\u2069]';
// eslint-disable-next-line no-misleading-character-class -- each mark is meant by itself
const MARKS = new RegExp(MARK, 'g');

/** Letters that people type for one another, and that Unicode does not take apart. */
const ALIKE = [
  ...['iı', 'oø', 'dđ', 'lł', 'σς', 'اٱ', 'يىی', 'هة', 'كک', "'’ʼ", '-‐–'],
  ...['0٠۰', '1١۱', '2٢۲', '3٣۳', '4٤۴', '5٥۵', '6٦۶', '7٧۷', '8٨۸', '9٩۹'],
];
const LIGATURES: Record<string, string> = { ss: 'ß', ae: 'æ', oe: 'œ' };

function anyFormOf(letter: string): string {
  const alike = [...(ALIKE.find((group) => group.includes(letter)) ?? letter)];
  const forms = alike.flatMap((one) => [one, one.toUpperCase()]).filter((one) => !one[1]);
  // A letter of two code units, such as an emoji, has no other form.
  if (forms.length === 0) return letter;
  return `[${forms.join('').replace(/[\\\]^[-]/g, '\\$&')}]${MARK}*`;
}

function patternOf(part: string): string {
  if (!part.trim()) return '\\s+';
  const letters = [...part].map(anyFormOf).join('');
  const ligature = LIGATURES[part];
  return ligature ? `(?:${letters}|${anyFormOf(ligature)})` : letters;
}

/** A regular expression that finds the search in NFKD text, whatever its case, accents and spacing. */
export function searchPattern(search: string): string {
  let plain = search.normalize('NFKD').toLowerCase().replace(MARKS, '').trim();
  for (const [pair, letter] of Object.entries(LIGATURES)) plain = plain.replaceAll(letter, pair);
  return (plain.match(/\s+|ss|ae|oe|\S/gu) ?? []).map(patternOf).join('');
}

let last = { search: '', pattern: /(?:)/ };

/** So that "cote" finds Côte d'Ivoire. */
export function matchesSearch(text: string, search: string): boolean {
  if (last.search !== search) last = { search, pattern: new RegExp(searchPattern(search)) };
  return last.pattern.test(text.normalize('NFKD'));
}
