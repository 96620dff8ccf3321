import { useFormat } from '@amc-portal/shared-sdk';
import type { Overview } from '@amc-portal/shared-sdk/contract';
import { Section } from '@amc-portal/shared-sdk/ui';
import type { ReactElement } from 'react';
import { CountryYears } from './CountryYears';
import { ItemList, type Item } from './ItemList';
import { useTexts } from './texts';

export function Waiting({ overview }: { overview: Overview }): ReactElement {
  const t = useTexts();
  const format = useFormat();
  const count = overview.counts.access_requests;
  const items = overview.submissions
    .filter((one) => one.status === 'submitted' || one.is_reopen_requested)
    .sort((a, b) => a.updated_at.localeCompare(b.updated_at))
    .map(({ country, year, status, updated_at }): Item => ({
      title: <CountryYears country={country} years={[year]} />,
      note: t(status === 'submitted' ? 'waiting.review' : 'waiting.reopen', {
        date: format.date(updated_at),
      }),
      pathname: '/data-entry/module/glass-data/submission',
      search: `country=${country}&year=${year}`,
    }));
  if (count) {
    items.unshift({
      title: t('waiting.requests', { count }),
      note: t('waiting.requestsNote'),
      pathname: '/administration/user',
      search: 'tab=requests',
    });
  }
  return (
    <Section title={t('waiting.title')}>
      <ItemList items={items} empty={t('waiting.none')} />
    </Section>
  );
}
