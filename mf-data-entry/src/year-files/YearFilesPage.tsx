import { useApiQuery, useCan } from '@amc-portal/shared-sdk';
import type { GlassDetail, Total, WhoReadiness } from '@amc-portal/shared-sdk/contract';
import {
  CountrySelect,
  EmptyState,
  Field,
  Page,
  QueryStates,
  useCountryChoice,
  useViewState,
  useYearOptions,
} from '@amc-portal/shared-sdk/ui';
import { keepPreviousData } from '@tanstack/react-query';
import { Card, Flex, Select } from 'antd';
import type { ReactElement } from 'react';
import { useLatestYear } from '../sources/api';
import { AddData } from '../submission/AddData';
import { READINESS, readinessQuery, type WhichYear } from './api';
import { EarlierDownloads } from './EarlierDownloads';
import { GlassSection } from './GlassSection';
import { Dhis2Section, ReportSection } from './MinistrySections';
import { Overview } from './Overview';
import { QuestionnaireSection } from './QuestionnaireSection';
import { useTexts } from './texts';
import { WorkbookSection } from './WorkbookSection';

// A correction made on another page must show on coming back.
const FRESH = { staleTime: 0, isSilent: true };

function YearFiles({ country, year }: WhichYear): ReactElement {
  const t = useTexts();
  const which = { country, year };
  const seesProducts = useCan()('view_glassproductdata');
  const [view, changeView] = useViewState('detail');
  const detail = (['product', 'substance'] as GlassDetail[]).find((one) => one === view.detail);
  const figures = useApiQuery(
    'GET aggregate-data/total/',
    { query: { input_country: country, reporting_year: year } },
    FRESH,
  );
  const answers = useApiQuery('GET exports/glass-questionnaire/', { query: which }, FRESH);
  const forWho = useApiQuery(READINESS, readinessQuery(which, detail), {
    ...FRESH,
    enabled: seesProducts,
    placeholderData: keepPreviousData,
  });

  const sections = (total: Total, readiness?: WhoReadiness): ReactElement => (
    <QueryStates query={answers} height={320}>
      {({ data: questionnaire }) => (
        <>
          <Overview {...which} {...{ total, questionnaire, readiness }} />
          {readiness && <WorkbookSection {...which} />}
          {readiness && (
            <GlassSection
              readiness={readiness}
              detail={detail ?? readiness.glass.detail}
              onDetail={(next) => changeView({ detail: next })}
            />
          )}
          <QuestionnaireSection {...which} questionnaire={questionnaire} />
          <ReportSection {...which} />
          <Dhis2Section {...which} />
          {readiness && <EarlierDownloads downloads={readiness.downloads} />}
        </>
      )}
    </QueryStates>
  );
  const empty = (
    <Card>
      <EmptyState
        title={t('noData', { year })}
        actions={<AddData country={country} year={String(year)} />}
      />
    </Card>
  );
  return (
    <QueryStates query={figures} height={320} isEmpty={({ total }) => !total.status} empty={empty}>
      {({ total }) =>
        seesProducts ? (
          <QueryStates query={forWho} height={320}>
            {({ data }) => sections(total, data)}
          </QueryStates>
        ) : (
          sections(total)
        )
      }
    </QueryStates>
  );
}

export function YearFilesPage(): ReactElement {
  const t = useTexts();
  const [view, changeView] = useViewState('country', 'year');
  const { country } = useCountryChoice(view.country);
  const latestYear = useLatestYear(country);
  const year = /^\d{4}$/.test(view.year ?? '') ? Number(view.year) : latestYear;
  const years = useYearOptions('reported', country, year);

  return (
    <Page title={t('title')} purpose={t('purpose')}>
      <Card styles={{ body: { padding: 20 } }}>
        <Flex wrap gap={16}>
          <Field label={t('country')} width={280}>
            {(id) => (
              <CountrySelect
                id={id}
                value={country}
                onChange={(next) => changeView({ country: next })}
              />
            )}
          </Field>
          <Field label={t('year')} width={120}>
            {(id) => (
              <Select
                id={id}
                showSearch
                value={year?.toString()}
                options={years}
                onChange={(next) => changeView({ year: next })}
              />
            )}
          </Field>
        </Flex>
        {!country && <EmptyState title={t('needsCountry')} />}
      </Card>
      {country && year && <YearFiles key={`${country} ${year}`} {...{ country, year }} />}
    </Page>
  );
}
