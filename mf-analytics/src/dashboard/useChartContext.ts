import type { Total } from '@amc-portal/shared-sdk/contract';
import { useCountryName } from '@amc-portal/shared-sdk/ui';
import { usePeriod } from '../figure-coverage/usePeriod';
import { useYearCoverage } from '../figure-coverage/useYearCoverage';
import type { NoteAnchor } from '../notes/NotedChart';
import { useOpenTrace } from '../trace/useTrace';
import { toQuery, type CountryYear } from './api';
import { isProvisional } from './isProvisional';
import { useTexts } from './texts';
import { NARROWINGS } from './useDashboardView';

const SCOPES = ['J01', 'J02', 'J04', 'J05', 'P01B', 'all'] as const;

export interface YearChartProps {
  view: CountryYear;
  total: Total;
}

export function useNarrowingOptions(): Record<
  (typeof NARROWINGS)[number],
  { value: string; label: string }[]
> {
  const t = useTexts();
  return {
    scope: SCOPES.map((value) => ({ value, label: t(`scopes.${value}`) })),
    sector: (['PUB', 'PRI', 'GLO'] as const).map((value) => ({
      value,
      label: t(`sectors.${value}`),
    })),
    level: (['C', 'H', 'T'] as const).map((value) => ({ value, label: t(`levels.${value}`) })),
  };
}

/** The unnamed source's name in an address or a call. */
export const UNNAMED_SOURCE = '-';

export function useSourceLabel(): (name: string) => string {
  const t = useTexts();
  return (name) => (name && name !== UNNAMED_SOURCE ? name : t('filters.unnamedSource'));
}

/** "Nepal, January to March 2023, Hospital". Without a total, it names no year. */
export function useSubject(view: CountryYear, total?: Total): string {
  const { yearOf } = usePeriod();
  const options = useNarrowingOptions();
  const sourceLabel = useSourceLabel();
  const narrowings = NARROWINGS.flatMap(
    (key) => options[key].find(({ value }) => value === view[key])?.label ?? view[key] ?? [],
  );
  return [
    useCountryName(view.country),
    ...(view.province ? [view.province] : []),
    ...(view.source ? [sourceLabel(view.source)] : []),
    ...(total ? [yearOf({ ...total, year: view.year })] : []),
    ...narrowings,
  ].join(', ');
}

/** A page of this module with every filter spelt out. */
export function addressOf(
  path: string,
  { country, year, scope, sector, level, province, source }: CountryYear,
  more: Record<string, string | undefined> = {},
): string {
  const filled = Object.entries({
    country,
    year,
    scope,
    sector,
    level,
    province,
    source,
    ...more,
  }).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
  return `${path}?${new URLSearchParams(filled).toString()}`;
}

export function anchorOf(
  chart: string,
  view: CountryYear,
  years: number[],
  more?: Record<string, string | undefined>,
): NoteAnchor {
  return {
    chart,
    link: addressOf('/', view, more),
    sources: years.map((year) => ({ country: view.country, year })),
  };
}

/** Traces a part of the figures in view. Undefined where the user may not. */
export function useTraceIn(
  view: CountryYear,
): ((figure: string, part: Record<string, string>) => void) | undefined {
  const open = useOpenTrace(view.country);
  return open && ((figure, part): void => open(figure, { ...toQuery(view), ...part }));
}

/** What every chart of one year tells its card. */
export function useYearContext(
  chart: string,
  { view, total }: YearChartProps,
  more?: Record<string, string | undefined>,
): {
  subject: string;
  caveats: string[];
  isProvisional: boolean;
  anchor: NoteAnchor;
} {
  return {
    subject: useSubject(view, total),
    caveats: useYearCoverage(total).standalone,
    isProvisional: isProvisional(total),
    anchor: anchorOf(`${chart} ${view.country} ${view.year}`, view, [view.year], more),
  };
}
