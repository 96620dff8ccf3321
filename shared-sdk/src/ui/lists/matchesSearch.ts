function plain(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().trim();
}

/** Ignores case and accents, so that "cote" finds Côte d'Ivoire. */
export function matchesSearch(text: string, search: string): boolean {
  return plain(text).includes(plain(search));
}
