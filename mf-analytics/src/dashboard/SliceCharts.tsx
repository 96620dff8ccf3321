import {
  AWARE_COLORS,
  ChartCard,
  ROUTE_COLORS,
  type ChartRow,
} from '@amc-portal/shared-sdk/charts';
import type { Slice, Total } from '@amc-portal/shared-sdk/contract';
import { Term, useCountryName } from '@amc-portal/shared-sdk/ui';
import type { ReactElement } from 'react';
import { useAtcSlices, useAwareSlices, useRouteSlices, type CountryYear } from './api';
import { isProvisional } from './isProvisional';
import { useTexts } from './texts';

interface SliceChartProps {
  view: CountryYear;
  total: Total;
}

interface YearContext {
  subject: string;
  notes: string[];
  isProvisional: boolean;
}

function useYearContext({ view, total }: SliceChartProps): YearContext {
  const t = useTexts();
  return {
    subject: t('subject', { country: useCountryName(view.country), year: view.year }),
    notes: total.has_example_data ? [t('caveats.exampleShort')] : [],
    isProvisional: isProvisional(total),
  };
}

function toRow({ name, did, ddd, share }: Slice): ChartRow {
  return { label: name, did, ddd, share };
}

function largestFirst(slices: Slice[]): Slice[] {
  return slices.toSorted((a, b) => b.ddd - a.ddd);
}

/** WHO's index writes the names of groups in capitals, which take more room and are harder to read. */
function atcLabel({ code, name }: Slice): string {
  if (name === code) return code;
  const isCapitals = name === name.toUpperCase();
  return `${code} ${isCapitals ? name.charAt(0) + name.slice(1).toLowerCase() : name}`;
}

export function AwareChart(props: SliceChartProps): ReactElement {
  const t = useTexts();
  return (
    <ChartCard
      {...useYearContext(props)}
      title={t('aware.title')}
      description={<Term name="aware">{t('aware.description')}</Term>}
      kind="column"
      category={t('aware.category')}
      measure="share"
      query={useAwareSlices(props.view)}
      toRows={(slices) =>
        slices.map((slice) => ({ ...toRow(slice), color: AWARE_COLORS[slice.code] }))
      }
    />
  );
}

export function AtcChart(props: SliceChartProps): ReactElement {
  const t = useTexts();
  return (
    <ChartCard
      {...useYearContext(props)}
      title={t('atc.title')}
      description={t('atc.description')}
      kind="bar"
      category={t('atc.category')}
      measure="did"
      query={useAtcSlices(props.view)}
      toRows={(slices) =>
        largestFirst(slices).map((slice) => ({
          ...toRow(slice),
          label: atcLabel(slice),
        }))
      }
    />
  );
}

export function RouteChart(props: SliceChartProps): ReactElement {
  const t = useTexts();
  return (
    <ChartCard
      {...useYearContext(props)}
      title={t('route.title')}
      description={t('route.description')}
      kind="bar"
      category={t('route.category')}
      measure="share"
      query={useRouteSlices(props.view)}
      toRows={(slices) =>
        largestFirst(slices).map((slice) => ({ ...toRow(slice), color: ROUTE_COLORS[slice.code] }))
      }
    />
  );
}
