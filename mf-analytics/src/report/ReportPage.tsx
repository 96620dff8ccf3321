import { useFormat } from '@amc-portal/shared-sdk';
import {
  EmptyState,
  LinkButton,
  Page,
  QueryStates,
  Section,
  useCountryName,
} from '@amc-portal/shared-sdk/ui';
import { useIsFetching } from '@tanstack/react-query';
import { Button, Flex, Typography } from 'antd';
import type { ReactElement } from 'react';
import { useCountriesWithData, useTotal, type CountryYear } from '../dashboard/api';
import { YEAR_CHARTS } from '../dashboard/CountryFigures';
import { Headline } from '../dashboard/Headline';
import { useDashboardView } from '../dashboard/useDashboardView';
import { AccessCard } from '../explanation/AccessCard';
import { Change } from '../explanation/Change';
import { yearBefore } from '../explanation/changes';
import { useNotes } from '../notes/api';
import { Coverage } from './Coverage';
import './report.css';
import { useTexts } from './texts';

function Notes({ country, year }: CountryYear): ReactElement | null {
  const t = useTexts();
  const format = useFormat();
  const notes = useNotes({ input_country: country, reporting_year: year, for_report: true });
  if (notes.length === 0) return null;
  return (
    <Section title={t('notes.title')}>
      {notes.toReversed().map(({ id, note, title, user_name, created_at }) => (
        <div key={id}>
          <div dir="auto" style={{ whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>
            {note}
          </div>
          <Typography.Text type="secondary">
            {t('notes.by', { chart: title, who: user_name, when: format.date(created_at) })}
          </Typography.Text>
        </div>
      ))}
    </Section>
  );
}

function Report({ view, fromYear }: { view: CountryYear; fromYear?: number }): ReactElement {
  const t = useTexts();
  const format = useFormat();
  const query = useTotal(view);
  const period = query.data?.months.length
    ? format.months(query.data.months, view.year)
    : view.year;
  const isLoading = useIsFetching() > 0;
  return (
    <Page
      title={t('title', { country: useCountryName(view.country), year: period })}
      purpose={t('purpose', { date: format.date(new Date()) })}
    >
      <Flex wrap gap={8} className="report-tools">
        <Button type="primary" loading={isLoading} onClick={() => window.print()}>
          {t('print')}
        </Button>
        <LinkButton to={`/?country=${view.country}&year=${view.year}`}>{t('back')}</LinkButton>
      </Flex>
      <QueryStates query={query}>
        {(total) => (
          <>
            <Headline view={view} total={total} isStatic />
            <Coverage view={view} total={total} />
            {YEAR_CHARTS.map((Chart, index) => (
              <Chart key={index} view={view} total={total} isStatic />
            ))}
            {fromYear && (
              <Flex vertical gap={16} className="report-together">
                <Change view={view} fromYear={fromYear} isStatic />
              </Flex>
            )}
            <AccessCard view={view} />
            <Notes {...view} />
            <Section title={t('method.title')}>
              {(['ddd', 'did', 'sources', 'leftOut', 'edition'] as const).map((part) => (
                <div key={part}>
                  {t(`method.${part}`, { year: total.index_year, edition: total.edition_id })}
                </div>
              ))}
              {total.is_outdated && <div>{t('method.outdated')}</div>}
            </Section>
          </>
        )}
      </QueryStates>
    </Page>
  );
}

export function ReportPage(): ReactElement {
  const t = useTexts();
  const countries = useCountriesWithData();
  const { country, year, years } = useDashboardView(countries.data);
  return (
    <div className="report">
      <QueryStates query={countries}>
        {() =>
          country && year && years.includes(year) ? (
            <Report view={{ country, year }} fromYear={yearBefore(year, years)} />
          ) : (
            <Page title={t('pageTitle')} purpose={null}>
              <EmptyState
                title={t('empty')}
                actions={<LinkButton to="/">{t('back')}</LinkButton>}
              />
            </Page>
          )
        }
      </QueryStates>
    </div>
  );
}
