/** Longer than the name of any substance. */
const LONGEST_WORD = 26;

/** An axis label in lines of about `length` characters. Nothing of it is lost. */
export function wrapLabel(label: string, length: number): string[] {
  const lines: string[] = [];
  for (const word of label.match(new RegExp(`[^ /-]{1,${LONGEST_WORD}}[ /-]*|[ /-]+`, 'gu')) ??
    []) {
    const longer = (lines.at(-1) ?? '') + word;
    if (lines.length > 0 && longer.trimEnd().length <= length) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines.map((line) => line.trimEnd());
}
