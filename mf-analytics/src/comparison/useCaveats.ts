import type { ComparedYear } from '@amc-portal/shared-sdk/contract';
import {
  SOURCE_CAVEATS,
  useListedCaveats,
  useShortList,
} from '../figure-coverage/useListedCaveats';
import { usePartNames } from '../figure-coverage/useYearCoverage';
import { isProvisional } from '../dashboard/isProvisional';
import { countriesOf, yearsOf } from './comparedYears';
import { useTexts } from './texts';

type Kind = 'example' | 'coverage' | 'editions' | 'provisional' | 'population' | 'leftOut';

/** "2016 to 2019, 2021" */
export function useYearsText(): (entries: ComparedYear[]) => string {
  const t = useTexts();
  return (entries) => {
    const years = yearsOf(entries);
    const starts = years.filter((year) => !years.includes(year - 1));
    const ends = years.filter((year) => !years.includes(year + 1));
    return starts
      .map((first, index) =>
        first === ends[index] ? first : t('span', { first, last: ends[index] }),
      )
      .join(', ');
  };
}

/** Why these figures may not compare, each reason with the countries and years that it concerns. */
export function useCaveats(entries: ComparedYear[]): string[] {
  const t = useTexts();
  const shorten = useShortList();
  const yearsText = useYearsText();
  const partNames = usePartNames();
  const listCaveats = useListedCaveats();
  const figures = entries.filter(({ ddd }) => ddd !== null);
  const widest = new Set(figures.flatMap(({ coverage }) => coverage));
  const newest = Math.max(...figures.map(({ edition_id }) => edition_id ?? 0));

  function caveat(
    kind: Kind,
    applies: (entry: ComparedYear) => boolean,
    detailOf = yearsText,
  ): string[] {
    const names = countriesOf(figures.filter(applies)).map(({ name, years }) =>
      t('nameWith', { name, detail: detailOf([...years.values()]) }),
    );
    return names.length > 0 ? [t(`caveats.${kind}`, { names: shorten(names) })] : [];
  }

  function coverageText(own: ComparedYear[]): string {
    const partsOf = (entry: ComparedYear): string => partNames(entry).join(', ');
    return [...new Set(own.map(partsOf))]
      .map((parts) =>
        t('caveats.covers', {
          parts,
          years: yearsText(own.filter((one) => partsOf(one) === parts)),
        }),
      )
      .join('; ');
  }

  return [
    ...caveat('example', (entry) => entry.has_example_data),
    // Newest first, since a long list is cut short.
    ...listCaveats(
      figures.toSorted((a, b) => b.year - a.year),
      SOURCE_CAVEATS,
      (alike) =>
        countriesOf(alike).map(({ name, years }) => `${name} ${yearsText([...years.values()])}`),
    ),
    ...caveat('coverage', ({ coverage }) => coverage.length < widest.size, coverageText),
    ...caveat('editions', (entry) => entry.edition_id !== newest),
    ...caveat('provisional', isProvisional),
    ...caveat('population', (entry) => entry.is_population_missing),
    ...caveat(
      'leftOut',
      (entry) => entry.left_out > 0,
      (own) => t('caveats.rows', { count: own.reduce((sum, one) => sum + one.left_out, 0) }),
    ),
  ];
}
