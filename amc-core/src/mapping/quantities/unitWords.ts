import { toWesternDigits } from '../../reading/cells/parseNumber';
import { wordsOf } from '../headerWords';

const WORDS = {
  packages:
    'pack pk pck pkt packet package pkg box boxes bx boîte bte bt paquet étui caja cj envase paquete caixa cx embalagem علبة علب عبوة عبوات',
  solids:
    'tablet tab tbl capsule cap pill caplet comprimé cp cpr comp gélule gél comprimido tableta cápsula قرص أقراص حبة حبات كبسولة كبسولات',
  units:
    'vial viales ampoule ampule amp sachet suppository suppositoire syringe seringue bag poche ampolla ampola sobre jeringa bolsa فيال أمبول أمبولة أمبولات كيس',
  bottles: 'bottle btl bot flacon fl flac bouteille frasco botella زجاجة قارورة قنينة',
  strips: 'strip blister plaquette tira شريط أشرطة',
  /** Many wholesalers call a package a unit or a piece. */
  vague: 'unit each ea piece pc pce no unité unidad unidades unidade und ud un u pieza وحدة قطعة',
  ml: 'ml millilitre milliliter mililitro cc مل مليلتر',
  litres: 'l lt ltr litre liter litro لتر',
  grams: 'g gm gr gram gramme gramo grama غ غرام جرام جم',
  kilograms: 'kg kilo kilogram kilogramme kilogramo كغ كجم كيلوغرام',
  milligrams: 'mg milligram milligramme miligramo ملغ مجم',
};
type Word = keyof typeof WORDS;

export interface UnitWord {
  kind: Exclude<Word, 'litres' | 'kilograms' | 'milligrams'>;
  /** How many of the kind one of it is: a litre is 1000 ml. */
  factor: number;
  /** The items in a "box of 100". */
  holds?: number;
}

const SCALED: Partial<Record<Word, UnitWord>> = {
  litres: { kind: 'ml', factor: 1000 },
  kilograms: { kind: 'grams', factor: 1000 },
  milligrams: { kind: 'grams', factor: 0.001 },
};
const UNITS = new Map(
  (Object.entries(WORDS) as [Word, string][]).flatMap(([kind, words]) =>
    wordsOf(words).map((word) => [word, SCALED[kind] ?? ({ kind, factor: 1 } as UnitWord)]),
  ),
);
const SMALL_WORD = /^(?:of|de|x|s|con|in|en|من)$/;

/** `Box`, `tabs`, `litre`, `box of 100`, `bottle 60 ml`. Null for any other text. */
export function parseUnit(written: string): UnitWord | null {
  const text = toWesternDigits(written).replace(/^b\s?\/(?=\s?\d)/i, 'box ');
  const numbers = text.match(/\d+(?:[.,]\d+)*/g) ?? [];
  const units = wordsOf(text.toLowerCase())
    .filter((word) => !SMALL_WORD.test(word))
    .map((word) => UNITS.get(word) ?? UNITS.get(word.replace(/s$/, '')));
  const [first, second] = units;
  if (!first || units.length > 2 || units.includes(undefined) || numbers.length > 1) return null;
  if (numbers[0] === undefined) return second ? null : first;
  // "10 boxes" is no box of 10, and "1,000" may be one.
  if (!/^[1-9]\d*$/.test(numbers[0])) return null;
  const count = Number(numbers[0]);
  const isHolder = ['packages', 'bottles', 'strips'].includes(first.kind);
  if (/^\W*\d/.test(text)) {
    if (second || isHolder) return null;
    return first.kind === 'grams' ? null : { ...first, factor: first.factor * count };
  }
  if (second?.kind === 'ml') return { kind: 'ml', factor: second.factor * count };
  const holdsItems = !second || ['solids', 'units', 'bottles', 'vague'].includes(second.kind);
  return isHolder && holdsItems ? { ...first, holds: count } : null;
}
