import type { AreaFigures, RegionalCountry } from '@amc-portal/shared-sdk/contract';
import { useTexts } from './texts';

/** What a reader must know before comparing `areas`: the countries, or their provinces. */
export function useCaveats(countries: RegionalCountry[], areas: AreaFigures[]): string[] {
  const t = useTexts();
  const naming = (
    key: 'invented' | 'partYear' | 'population' | 'leftOut',
    names: string[],
  ): string[] => (names.length > 0 ? [t(`caveats.${key}`, { names })] : []);
  const differ = (values: unknown[]): boolean => new Set(values).size > 1;

  const invented = countries.filter((one) => one.has_example_data).map(({ name }) => name);
  const partYears = countries.filter((one) => one.is_part_year).map(({ name }) => name);
  const uncovered = areas.filter(({ did }) => did === null).map(({ name }) => name);
  const leftOut = countries
    .filter((one) => one.left_out > 0)
    .map(({ name, left_out }) => t('caveats.leftOutOf', { name, rows: left_out }));
  return [
    ...naming('invented', invented),
    ...naming('partYear', partYears),
    ...naming('population', uncovered),
    ...(differ(areas.map(({ coverage }) => coverage.join())) ? [t('caveats.coverage')] : []),
    ...(differ(countries.map((one) => one.edition_id)) ? [t('caveats.editions')] : []),
    ...naming('leftOut', leftOut),
  ];
}
