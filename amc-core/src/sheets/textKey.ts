/** Text apart from case, accents and spacing. Signs stay: `1.5 g` is not `15 g`. */
export function textKey(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\p{M}\p{Cf}]/gu, '')
    .replace(/[\s_]+/g, ' ')
    .trim()
    .toLowerCase();
}
