/** Without the spaces and marks of a paste, and with Arabic and Persian digits as Latin ones. */
export function readTypedCode(typed: string): string {
  return typed
    .replace(/[\s\p{Cf}\p{Pd}]/gu, '')
    .replace(/[\u0660-\u0669\u06f0-\u06f9]/g, (digit) => String(digit.charCodeAt(0) % 16));
}
