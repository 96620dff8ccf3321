import { useFormat } from '@amc-portal/shared-sdk';
import type { QueryLike } from '@amc-portal/shared-sdk/ui';
import type { ReactElement } from 'react';
import { ALL_CAVEATS, useListedCaveats } from '../figure-coverage/useListedCaveats';
import { usePeriod } from '../figure-coverage/usePeriod';
import type { CountryYear } from '../dashboard/api';
import { addressOf, anchorOf, useSubject } from '../dashboard/useChartContext';
import { NotedChart } from '../notes/NotedChart';
import type { Explained } from './api';
import { useTexts } from './texts';
import { useCaveats } from './useSentences';
import { waterfallRows } from './waterfallRows';

interface WaterfallProps {
  view: CountryYear;
  query: QueryLike<unknown>;
  explained: Explained;
}

export function Waterfall({ view, query, explained }: WaterfallProps): ReactElement {
  const t = useTexts();
  const listCaveats = useListedCaveats();
  const { periodOf } = usePeriod();
  const format = useFormat();
  const { from, to } = explained;
  const caveats = [...listCaveats([from, to], ALL_CAVEATS), ...useCaveats(explained)];
  const { rows, floor } = waterfallRows(explained, (part) => t(`parts.${part}`), periodOf);
  const anchor = {
    ...anchorOf(`change ${view.country} ${from.year} ${to.year}`, view, [from.year, to.year]),
    link: addressOf('/explanation', view, { from: String(from.year) }),
  };
  return (
    <NotedChart
      anchor={anchor}
      title={t('chart.title')}
      description={t('chart.description')}
      subject={t('chart.subject', { who: useSubject(view), from: from.year, to: to.year })}
      kind="bar"
      category={t('chart.category')}
      measure="did"
      query={query}
      toRows={() => rows}
      caveats={caveats}
      notes={[
        ...(floor > 0 ? [t('chart.axis', { floor: format.number(floor) })] : []),
        t('chart.rounding'),
      ]}
    />
  );
}
