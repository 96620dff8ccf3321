import { useCan, useHasPage } from '@amc-portal/shared-sdk';
import { PopulationForm, StatusTag, useCountryChoice } from '@amc-portal/shared-sdk/ui';
import { Alert, Flex, Typography } from 'antd';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { CoverageNote } from '../figure-coverage/CoverageNote';
import { useYearCoverage } from '../figure-coverage/useYearCoverage';
import { HeadlineTiles } from './HeadlineTiles';
import { isProvisional } from './isProvisional';
import { useTexts } from './texts';
import type { YearChartProps } from './useChartContext';

const SUBMISSION_PATH = '/data-entry/module/glass-data/submission';

/** A year's main figures, with all that a reader must know before quoting them. */
export function Headline(props: YearChartProps): ReactElement {
  const { total, view } = props;
  const { country, year } = view;
  const t = useTexts();
  const can = useCan();
  const isOwn = useCountryChoice(country).country === country;
  const hasNextStep = useHasPage(SUBMISSION_PATH) && isOwn;
  const isReviewer = total.status === 'submitted' && can('approve_submission');
  const { extent, caveats } = useYearCoverage(total);

  return (
    <>
      {total.has_example_data && <Alert type="warning" showIcon title={t('caveats.example')} />}
      {total.is_population_missing && (
        <Alert
          type="warning"
          showIcon
          title={t(view.province ? 'caveats.provincePopulation' : 'caveats.population', {
            year,
            province: view.province,
          })}
          description={
            can('add_totalpopulation') &&
            !view.province && (
              <PopulationForm key={`${country} ${year}`} country={country} years={[year]} />
            )
          }
        />
      )}
      {total.ddd !== null && (
        <CoverageNote title={extent} caveats={caveats}>
          <Flex wrap align="center" gap="4px 12px">
            {total.status && <StatusTag status={total.status} />}
            {isProvisional(total) && (
              <Typography.Text strong>{t('caveats.provisional')}</Typography.Text>
            )}
            {hasNextStep && total.status && (
              <Link to={`${SUBMISSION_PATH}?country=${country}&year=${year}`}>
                {t(isReviewer ? 'next.review' : `next.${total.status}`)}
              </Link>
            )}
            {total.index_year !== null && (
              <Typography.Text type="secondary">
                {t(total.is_starter_index ? 'caveats.starter' : 'caveats.index', {
                  year: total.index_year,
                  edition: total.edition_id,
                })}
              </Typography.Text>
            )}
          </Flex>
        </CoverageNote>
      )}
      <HeadlineTiles {...props} />
    </>
  );
}
