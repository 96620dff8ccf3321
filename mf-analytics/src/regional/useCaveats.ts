import type { AreaFigures, RegionalCountry } from '@amc-portal/shared-sdk/contract';
import { ALL_CAVEATS, useListedCaveats } from '../figure-coverage/useListedCaveats';
import { useTexts } from './texts';

function differ(values: unknown[]): boolean {
  return new Set(values).size > 1;
}

/** What a reader must know before comparing these countries. */
export function useCaveats(countries: RegionalCountry[]): string[] {
  const t = useTexts();
  return [
    ...useListedCaveats()(countries, ALL_CAVEATS, (alike) => alike.map(({ name }) => name)),
    ...(differ(countries.map(({ coverage }) => coverage.join())) ? [t('caveats.coverage')] : []),
    ...(differ(countries.map((one) => one.edition_id)) ? [t('caveats.editions')] : []),
  ];
}

/** What concerns the provinces, beside their country's caveats. */
export function useProvinceNotes(provinces: AreaFigures[]): string[] {
  const t = useTexts();
  const names = provinces.filter(({ did }) => did === null).map(({ name }) => name);
  return [
    ...(names.length > 0 ? [t('caveats.population', { names })] : []),
    ...(differ(provinces.map(({ coverage }) => coverage.join())) ? [t('caveats.coverage')] : []),
  ];
}
