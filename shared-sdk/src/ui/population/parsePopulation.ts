// Digits, bare or grouped by one kind of mark: in threes, or in South Asia's twos and a three.
const WHOLE_NUMBER = /^(\d+|[1-9]\d{0,2}([\s,.'’])(\d{2,3}\2)*\d{3})$/;

/** A count of people as typed, such as `29,694,614`. Anything else, such as `29.7`, gives null. */
export function parsePopulation(typed: string): number | null {
  const text = typed.trim();
  if (!WHOLE_NUMBER.test(text)) return null;
  return Number(text.replace(/\D/g, '')) || null;
}
