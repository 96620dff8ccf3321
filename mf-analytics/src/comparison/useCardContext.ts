import type { ComparedYear } from '@amc-portal/shared-sdk/contract';
import { useNarrowingOptions } from '../dashboard/useChartContext';
import type { NoteAnchor } from '../notes/NotedChart';
import { useTexts } from './texts';
import { useCaveats } from './useCaveats';
import { listOf, type Choices } from './useChoices';

interface Option {
  value: string;
  label: string;
}

export function useFilterOptions(): Record<'scope' | 'aware' | 'roa', Option[]> {
  const t = useTexts();
  return {
    scope: useNarrowingOptions().scope,
    aware: (['Access', 'Watch', 'Reserve', 'Unclassified'] as const).map((value) => ({
      value,
      label: t(`aware.${value}`),
    })),
    roa: (['O', 'P', 'R', 'IP', 'IS'] as const).map((value) => ({
      value,
      label: t(`routes.${value}`),
    })),
  };
}

/** "Antibacterials, Watch, Oral, J01D" */
export function useFilterText(choices: Choices): string {
  const t = useTexts();
  const options = useFilterOptions();
  const labels = (['scope', 'aware', 'roa'] as const).flatMap((key) =>
    listOf(choices[key]).map(
      (code) => options[key].find(({ value }) => value === code)?.label ?? code,
    ),
  );
  const scope = choices.scope ? [] : [t('filters.antibacterials')];
  return [...scope, ...labels, ...listOf(choices.atc3)].join(', ');
}

/** What each chart tells its card about the figures that it shows. */
export function useCardContext(
  chart: string,
  period: string,
  choices: Choices,
  shown: ComparedYear[],
): { subject: string; caveats: string[]; anchor: NoteAnchor } {
  const filled = Object.entries(choices).filter(([, value]) => value);
  return {
    subject: `${useFilterText(choices)}, ${period}`,
    caveats: useCaveats(shown),
    anchor: {
      chart: ['comparison', chart, ...listOf(choices.countries).sort()].join(' '),
      link: `/country-analysis?${new URLSearchParams(filled).toString()}`,
      sources: shown.map(({ country, year }) => ({ country, year })),
    },
  };
}
