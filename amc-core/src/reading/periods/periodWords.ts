import { textKey } from '../../sheets/textKey';

const MONTH_NAMES = [
  'january janvier enero يناير جانفي كانون_الثاني كانون_ثاني janeiro',
  'february février febrero فبراير فيفري fevereiro شباط',
  'march mars marzo مارس آذار março',
  'april avril abril أبريل أفريل ابريل نيسان',
  'may mai mayo مايو ماي maio أيار',
  'june juin junio junho يونيو يونيه يونية جوان حزيران',
  'july juillet julio julho يوليو يوليه يولية جويليه يوليوز جويلية تموز',
  'august août agosto أغسطس أوت غشت آب',
  'september septembre septiembre setiembre setembro سبتمبر شتنبر أيلول',
  'october octobre octubre أكتوبر تشرين_الأول تشرين_أول outubro',
  'november novembre noviembre نوفمبر نونبر تشرين_الثاني تشرين_ثاني novembro',
  'december décembre diciembre ديسمبر دجنبر كانون_الأول كانون_أول dezembro',
].map((names) => names.split(' ').map(textKey));

const TWO_WORD_NAMES = MONTH_NAMES.flat().filter((name) => name.includes(' '));

const ORDINALS = [
  'first premier primer primero الأول',
  'second deuxième segundo الثاني',
  'third troisième tercer tercero الثالث',
  'fourth quatrième cuarto الرابع',
].map((names) => names.split(' ').map(textKey));

export const QUARTER_WORD = /^(?:q|t|qtr|quarter|trim|trimestre|الربع|ربع)$/;
export const MONTH_WORD = /^(?:m|month|mois|mes|الشهر|شهر)$/;
export const WEEK_WORD = /^(?:w|wk|week|semaine|semana|الاسبوع|اسبوع)$/;
export const RANGE_WORD = /^(?:to|a|au|al)$/;
/** Endings of ordinals, and the small words of a date. */
export const FILLER_WORD = /^(?:st|nd|rd|th|er|e|eme|o|do|ro|of|de|del|du|من)$/;

/** The words and numbers of a text that `textKey` has made plain. */
export function periodTokens(text: string): string[] {
  const joined = TWO_WORD_NAMES.reduce(
    (rest, name) => rest.replaceAll(name, name.replace(' ', '')),
    text,
  );
  return joined.match(/\d+|\p{L}+/gu) ?? [];
}

/** A month's name, or a beginning of three letters or more that fits one month alone. */
export function monthOfWord(word: string): number | null {
  const fits = (name: string): boolean =>
    name.replace(' ', '') === word || (/^[a-z]{3,}$/.test(word) && name.startsWith(word));
  const months = MONTH_NAMES.flatMap((names, index) => (names.some(fits) ? [index + 1] : []));
  return months.length === 1 ? (months[0] ?? null) : null;
}

export function ordinalOfWord(word: string): number | null {
  return ORDINALS.findIndex((names) => names.includes(word)) + 1 || null;
}
