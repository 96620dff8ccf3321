import {
  AWARE_COLORS,
  PALETTE,
  ROUTE_COLORS,
  withPeriod,
  type ChartRow,
} from '@amc-portal/shared-sdk/charts';
import type { Slice } from '@amc-portal/shared-sdk/contract';
import { Term, useViewState } from '@amc-portal/shared-sdk/ui';
import { Button } from 'antd';
import type { ReactElement } from 'react';
import { usePeriod } from '../figure-coverage/usePeriod';
import { NotedChart } from '../notes/NotedChart';
import { useAtcSlices, useAwareSlices, useIndicators, useRouteSlices } from './api';
import { useTexts } from './texts';
import { useTraceIn, useYearContext, type YearChartProps } from './useChartContext';

export function toRow({ code, name, did, ddd, share }: Slice): ChartRow {
  return { code, label: name, did, ddd, share };
}

/** WHO's index writes the names of groups in capitals, which take more room and are harder to read. */
export function atcLabel({ code, name }: Pick<Slice, 'code' | 'name'>): string {
  if (name === code) return code;
  const isCapitals = name === name.toUpperCase();
  return `${code} ${isCapitals ? name.charAt(0) + name.slice(1).toLowerCase() : name}`;
}

/** A click on a slice opens the rows that the filter `field` leaves of it. */
export function useSliceTrace(
  { view, total }: YearChartProps,
  field: string,
  more: Record<string, string> = {},
): ((row: ChartRow) => void) | undefined {
  const trace = useTraceIn(view);
  const period = usePeriod().periodOf(total);
  return (
    trace &&
    (({ label, code = '' }): void =>
      trace(withPeriod(label, { label, period }), { ...more, [field]: code }))
  );
}

export function AwareChart(props: YearChartProps): ReactElement {
  const isUnknown = props.total.is_aware_unknown;
  const t = useTexts();
  return (
    <NotedChart
      {...useYearContext('aware', props)}
      title={t('aware.title')}
      description={<Term name="aware">{t('aware.description')}</Term>}
      kind="column"
      category={t('aware.category')}
      measure="share"
      query={useAwareSlices(props.view)}
      toRows={(slices) =>
        isUnknown
          ? []
          : slices.map((slice) => ({ ...toRow(slice), color: AWARE_COLORS[slice.code] }))
      }
      emptyText={isUnknown ? t('aware.unknown') : undefined}
      onSelect={useSliceTrace(props, 'aware')}
    />
  );
}

export function AtcChart(props: YearChartProps): ReactElement {
  const t = useTexts();
  const [{ group }, changeView] = useViewState('group');
  const trace = useSliceTrace(props, 'atc');
  const back = (
    <Button
      type="link"
      size="small"
      style={{ padding: 0 }}
      onClick={() => changeView({ group: undefined })}
    >
      {t('atc.back')}
    </Button>
  );
  return (
    <NotedChart
      {...useYearContext('atc', props, { group })}
      title={group ? t('atc.substancesOf', { group }) : t('atc.title')}
      description={group ? back : t('atc.drill')}
      kind="bar"
      category={t(group ? 'substances.category' : 'atc.category')}
      measure="did"
      query={useAtcSlices(props.view, group)}
      toRows={(slices) => slices.map((slice) => ({ ...toRow(slice), label: atcLabel(slice) }))}
      onSelect={group ? trace : ({ code }) => changeView({ group: code })}
    />
  );
}

export function RouteChart(props: YearChartProps): ReactElement {
  const t = useTexts();
  return (
    <NotedChart
      {...useYearContext('route', props)}
      title={t('route.title')}
      description={t('route.description')}
      kind="bar"
      category={t('route.category')}
      measure="share"
      query={useRouteSlices(props.view)}
      toRows={(slices) =>
        slices.map((slice) => ({ ...toRow(slice), color: ROUTE_COLORS[slice.code] ?? PALETTE[9] }))
      }
      onSelect={useSliceTrace(props, 'roa')}
    />
  );
}

export function LevelChart(props: YearChartProps): ReactElement {
  const t = useTexts();
  return (
    <NotedChart
      {...useYearContext('level', props)}
      title={t('level.title')}
      description={t('level.description')}
      kind="column"
      category={t('filters.level')}
      measure="did"
      query={useIndicators(props.view)}
      toRows={(indicators) => indicators?.levels.map(toRow) ?? []}
      onSelect={useSliceTrace(props, 'care_level')}
    />
  );
}
