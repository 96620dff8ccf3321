import { TextRun } from 'docx';
import { ISOLATE } from '../wording';

const MARKS = { ltr: '\u200e', rtl: '\u200f' };
const ISOLATED = new RegExp(`${ISOLATE.start}(.*?)${ISOLATE.end}`, 'su');
const ARABIC_WORDS =
  /(\p{Script=Arabic}(?:[\p{Script_Extensions=Arabic}\s]*\p{Script_Extensions=Arabic})?)/u;
/** A signed number counts as one, or its sign would end up behind it. */
const LATIN_WORDS =
  /(\p{Script=Latin}(?:[\p{Script=Latin}\d ,./'’-]*[\p{Script=Latin}\d])?|\u200e[+−]\d+(?:[.,]\d+)*(?:\u200e%\u200e)?)/u;

/** XML cannot hold these, and Word refuses a document that does. */
export function xmlSafe(text: string): string {
  return text.replace(/(?![\t\n])[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ');
}

/** For where there are no runs to carry a direction. */
export function plainText(text: string): string {
  return xmlSafe(text).replaceAll(ISOLATE.start, '').replaceAll(ISOLATE.end, '');
}

/** By its first letter. */
export function isRightToLeft(text: string, otherwise: boolean): boolean {
  const [letter] = /\p{L}/u.exec(text) ?? [];
  return letter ? /\p{Script=Arabic}/u.test(letter) : otherwise;
}

/** Word takes a direction from each run, so words in the other script get their own. */
function runsByScript(text: string, isRtl: boolean): TextRun[] {
  return text
    .split(isRtl ? LATIN_WORDS : ARABIC_WORDS)
    .flatMap((part, index) =>
      part
        ? new TextRun({ text: part, rightToLeft: isRtl === (index % 2 === 0) || undefined })
        : [],
    );
}

/** Word draws Unicode's isolates as boxes. Marks on both sides of a name have the same effect. */
export function runsOf(text: string, isRtl: boolean): TextRun[] {
  const markOf = (rtl: boolean): string => MARKS[rtl ? 'rtl' : 'ltr'];
  return xmlSafe(text)
    .split(ISOLATED)
    .flatMap((part, index) => {
      const isOwnRtl = index % 2 === 0 ? isRtl : isRightToLeft(part, isRtl);
      if (isOwnRtl === isRtl) return runsByScript(part, isRtl);
      return [
        ...runsByScript(markOf(isRtl), isRtl),
        ...runsByScript(part + markOf(isOwnRtl), isOwnRtl),
        ...runsByScript(markOf(isRtl), isRtl),
      ];
    });
}
