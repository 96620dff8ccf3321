import { LEVELS, SECTORS } from '@amc-portal/amc-core';
import { useCountryChoice, useViewState } from '@amc-portal/shared-sdk/ui';
import type { UploadChoices } from './api';

type ScopeKey = 'country' | 'year' | 'sector' | 'level';

interface UploadScope {
  country: string | undefined;
  scope: Pick<UploadChoices, 'year' | 'sector' | 'level'>;
  changeScope: (change: Partial<Record<ScopeKey, string>>) => void;
}

/** What the file is about, as the address says it. */
export function useUploadScope(): UploadScope {
  const [view, changeScope] = useViewState('country', 'year', 'sector', 'level');
  const { country } = useCountryChoice(view.country);
  const scope = {
    year: /^\d{4}$/.test(view.year ?? '') ? Number(view.year) : undefined,
    sector: SECTORS.find((code) => code === view.sector),
    level: LEVELS.find((code) => code === view.level),
  };
  return { country, scope, changeScope };
}
