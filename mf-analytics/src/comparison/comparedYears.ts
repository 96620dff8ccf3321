import type { ComparedYear } from '@amc-portal/shared-sdk/contract';

export interface ComparedCountry {
  code: string;
  name: string;
  years: Map<number, ComparedYear>;
}

/** In the order of their names. */
export function countriesOf(entries: ComparedYear[]): ComparedCountry[] {
  const countries = new Map<string, ComparedCountry>();
  for (const entry of entries) {
    const { country: code, country_name: name } = entry;
    const years = countries.get(code)?.years ?? new Map<number, ComparedYear>();
    countries.set(code, { code, name, years: years.set(entry.year, entry) });
  }
  return [...countries.values()].sort((a, b) => a.name.localeCompare(b.name));
}

export function yearsOf(entries: { year: number }[]): number[] {
  return [...new Set(entries.map(({ year }) => year))].sort((a, b) => a - b);
}

export function everyYearOf(entries: ComparedYear[]): number[] {
  const years = yearsOf(entries);
  const first = years[0] ?? 0;
  return Array.from({ length: (years.at(-1) ?? -1) - first + 1 }, (_, index) => first + index);
}

/** The newest year is often in for one country only, so it waits until more than half have it. */
export function yearToRank(entries: ComparedYear[]): number | undefined {
  const years = yearsOf(entries);
  const countIn = (year: number): number =>
    entries.filter((entry) => entry.year === year && entry.did !== null).length;
  const most = Math.max(...years.map(countIn));
  return years.filter((year) => countIn(year) > most / 2).at(-1) ?? years.at(-1);
}
