import type { MessageCode } from '../i18n/messages';
import { ApiError } from './ApiError';

const collator = new Intl.Collator('en', { sensitivity: 'base', ignorePunctuation: true });

/** Whether a reader would take two names for one: case, accents, spacing and punctuation aside. */
export function isSameName(a: string, b: string): boolean {
  return collator.compare(a, b) === 0;
}

/** Refuses a name that reads as blank, or as one of the others. */
export function assertFreeName(
  name: string,
  others: readonly { name: string }[],
  whenTaken: MessageCode,
): void {
  if (isSameName(name, '')) throw new ApiError(422, 'field_required', {}, { field: 'name' });
  const twin = others.find((other) => isSameName(other.name, name));
  if (twin) throw new ApiError(409, whenTaken, { name: twin.name }, { field: 'name' });
}
