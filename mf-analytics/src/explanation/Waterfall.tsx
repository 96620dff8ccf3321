import { useFormat } from '@amc-portal/shared-sdk';
import type { QueryLike } from '@amc-portal/shared-sdk/ui';
import type { ReactElement } from 'react';
import type { CountryYear } from '../dashboard/api';
import { useTexts as useDashboardTexts } from '../dashboard/texts';
import { addressOf, anchorOf, useSubject } from '../dashboard/useChartContext';
import { NotedChart } from '../notes/NotedChart';
import type { Explained } from './api';
import { useTexts } from './texts';
import { waterfallRows } from './waterfallRows';

interface WaterfallProps {
  view: CountryYear;
  query: QueryLike<unknown>;
  explained: Explained;
  isStatic?: boolean;
}

export function Waterfall({ view, query, explained, isStatic }: WaterfallProps): ReactElement {
  const t = useTexts();
  const dashboardText = useDashboardTexts();
  const format = useFormat();
  const { from, to } = explained;
  const partYears = explained.change.part_years.map(String);
  const { rows, floor } = waterfallRows(explained, (part) => t(`parts.${part}`));
  const anchor = {
    ...anchorOf(`change ${view.country} ${from.year} ${to.year}`, view, [from.year, to.year]),
    link: addressOf('/explanation', view, { from: String(from.year) }),
  };
  return (
    <NotedChart
      anchor={anchor}
      title={t('chart.title')}
      description={t('chart.description')}
      subject={t('chart.subject', { who: useSubject(view, false), from: from.year, to: to.year })}
      kind="bar"
      category={t('chart.category')}
      measure="did"
      query={query}
      toRows={() => rows}
      isStatic={isStatic}
      notes={[
        ...(from.has_example_data || to.has_example_data
          ? [dashboardText('caveats.exampleShort')]
          : []),
        ...(partYears.length > 0 ? [t('caveats.partYear', { years: partYears })] : []),
        ...(floor > 0 ? [t('chart.axis', { floor: format.number(floor) })] : []),
        t('chart.rounding'),
      ]}
    />
  );
}
