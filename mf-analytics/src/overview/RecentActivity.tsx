import { useFormat, useHasPage } from '@amc-portal/shared-sdk';
import type { RecentChange } from '@amc-portal/shared-sdk/contract';
import { Section } from '@amc-portal/shared-sdk/ui';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { CountryYears } from './CountryYears';
import { ItemList } from './ItemList';
import { useTexts } from './texts';

const LOG_PATH = '/user-activity-logs';

export function RecentActivity({ changes }: { changes: RecentChange[] }): ReactElement {
  const t = useTexts();
  const format = useFormat();
  const logLink = useHasPage(LOG_PATH) && <Link to={LOG_PATH}>{t('recent.log')}</Link>;
  const items = changes.map(({ action, country, years, user_name, created_at }) => ({
    title: <CountryYears country={country} years={years} />,
    note: t('recent.by', {
      action: t(`recent.actions.${action}`),
      name: user_name,
      time: format.date(created_at),
    }),
    pathname: '/',
    search: `country=${country}&year=${Math.max(...years)}`,
  }));
  return (
    <Section title={t('recent.title')} tools={logLink}>
      <ItemList items={items} empty={t('recent.none')} />
    </Section>
  );
}
