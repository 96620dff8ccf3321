import { useApiQuery } from '../../index';

/** The first year of each list, and how far short of this year it ends. */
const LISTS = { reported: [2015, 1], entered: [2025, 0] } as const;

/** A list of years for a select, newest first. It also has any year with data, and the chosen one. */
export function useYearOptions(
  list: keyof typeof LISTS,
  country: string | undefined,
  chosen?: number | string,
): { value: string; label: string }[] {
  const withData = useApiQuery(
    'GET aggregate-data/data-submitted-year/',
    { query: { country } },
    { isSilent: true },
  );
  const [first, yearsBack] = LISTS[list];
  const length = new Date().getFullYear() - yearsBack - first + 1;
  const years = new Set([
    ...Array.from({ length }, (_, offset) => first + offset),
    ...(withData.data?.results ?? []),
  ]);
  if (Number(chosen)) years.add(Number(chosen));
  return [...years]
    .sort((a, b) => b - a)
    .map((year) => ({ value: String(year), label: String(year) }));
}
