import { download, toastFailure, useApiQuery } from '@amc-portal/shared-sdk';
import { EmptyState, LinkButton, Page, QueryStates } from '@amc-portal/shared-sdk/ui';
import { useIsFetching, useMutation } from '@tanstack/react-query';
import { Alert, Button, Flex } from 'antd';
import type { ReactElement } from 'react';
import { useCountriesWithData, type CountryYear } from '../dashboard/api';
import { useDashboardView, type DashboardView } from '../dashboard/useDashboardView';
import './report.css';
import { ReportBody } from './ReportBody';
import { useTexts } from './texts';

type YearReportProps = CountryYear & Pick<DashboardView, 'mayShowCountry'>;

function YearReport({ country, year, mayShowCountry }: YearReportProps): ReactElement {
  const t = useTexts();
  const options = { query: { country, year } };
  // Nothing is kept between visits: a copy could lack the latest notes while it is printed.
  const query = useApiQuery('GET exports/report-content/', options, { gcTime: 0, isSilent: true });
  const word = useMutation({
    mutationFn: () => download('GET exports/report/', options),
    onError: toastFailure,
  });
  const isLoading = useIsFetching() > 0;
  const report = query.error ? undefined : query.data?.report;
  return (
    <Page
      title={report?.title ?? t('title')}
      purpose={report?.subtitle}
      mayShowCountry={mayShowCountry}
    >
      <Flex wrap gap={8} className="report-tools">
        <Button
          type="primary"
          disabled={!report}
          loading={isLoading}
          onClick={() => window.print()}
        >
          {t('print')}
        </Button>
        <Button disabled={!report} loading={word.isPending} onClick={() => word.mutate()}>
          {t('word')}
        </Button>
        <LinkButton to={`/?country=${country}&year=${year}`}>{t('back')}</LinkButton>
      </Flex>
      {query.error && <Alert type="warning" showIcon title={t('failed')} />}
      <QueryStates query={query}>{(reply) => <ReportBody report={reply.report} />}</QueryStates>
    </Page>
  );
}

export function ReportPage(): ReactElement {
  const t = useTexts();
  const countries = useCountriesWithData();
  const { country, year, years, mayShowCountry } = useDashboardView(countries.data);
  return (
    <div className="report">
      <QueryStates query={countries}>
        {() =>
          country && year && years.includes(year) ? (
            <YearReport country={country} year={year} mayShowCountry={mayShowCountry} />
          ) : (
            <Page title={t('title')} purpose={null} mayShowCountry={mayShowCountry}>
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
