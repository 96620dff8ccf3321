import { ChartCard } from '@amc-portal/shared-sdk/charts';
import { useCountryName } from '@amc-portal/shared-sdk/ui';
import type { ReactElement } from 'react';
import { useTrend, type YearTotal } from './api';
import { useTexts } from './texts';
import { trendRows } from './trendRows';

export function TrendChart({ country }: { country: string }): ReactElement {
  const t = useTexts();
  const trend = useTrend(country);
  const totals = trend.data ?? [];

  function noteOn(key: 'example' | 'population', applies: (total: YearTotal) => boolean): string[] {
    const years = totals.filter(applies).map(({ year }) => String(year));
    return years.length > 0 ? [t(`trend.${key}`, { years })] : [];
  }
  const editions = new Set(totals.map((total) => `${total.index_year} ${total.is_starter_index}`));

  return (
    <ChartCard
      title={t('trend.title')}
      description={t('trend.description')}
      subject={useCountryName(country)}
      kind="line"
      category={t('trend.category')}
      measure="did"
      query={trend}
      toRows={trendRows}
      notes={[
        ...noteOn('example', (total) => total.has_example_data),
        ...noteOn('population', (total) => total.is_population_missing),
        ...(editions.size > 1 ? [t('trend.editions')] : []),
      ]}
    />
  );
}
