import { useCan, useFormat } from '@amc-portal/shared-sdk';
import type { Total } from '@amc-portal/shared-sdk/contract';
import { FigureTile, PopulationForm, StatusTag, Term } from '@amc-portal/shared-sdk/ui';
import { Alert, Col, Flex, Row, Typography } from 'antd';
import type { ReactElement } from 'react';
import type { CountryYear } from './api';
import { isProvisional } from './isProvisional';
import { useTexts } from './texts';

const ACCESS_TARGET = 0.6;

/** A year's main figures, with all that a reader must know before quoting them. */
export function Headline({ total, country, year }: CountryYear & { total: Total }): ReactElement {
  const t = useTexts();
  const format = useFormat();
  const can = useCan();
  const tiles = [
    { term: 'did', value: format.did(total.did), note: t('tiles.did') },
    { term: 'ddd', value: format.ddd(total.ddd), note: t('tiles.ddd', { year }) },
    {
      term: 'access',
      value: format.share(total.access_share),
      note: t('tiles.access', { target: ACCESS_TARGET }),
    },
    {
      term: 'leftOut',
      value: format.number(total.left_out),
      note: t(total.left_out > 0 ? 'tiles.leftOut' : 'tiles.noneLeftOut'),
    },
  ] as const;

  return (
    <>
      {total.has_example_data && <Alert type="warning" showIcon title={t('caveats.example')} />}
      {total.is_population_missing && (
        <Alert
          type="warning"
          showIcon
          title={t('caveats.population', { year })}
          description={
            can('add_totalpopulation') && (
              <PopulationForm key={`${country} ${year}`} country={country} years={[year]} />
            )
          }
        />
      )}
      <Row gutter={[16, 16]}>
        {tiles.map(({ term, value, note }) => (
          <Col key={term} xs={12} xl={6}>
            <FigureTile label={<Term name={term} />} value={value} note={note} />
          </Col>
        ))}
      </Row>
      <Flex wrap align="center" gap="4px 12px">
        {total.status && <StatusTag status={total.status} />}
        {isProvisional(total) && (
          <Typography.Text strong>{t('caveats.provisional')}</Typography.Text>
        )}
        {total.is_older_edition && (
          <Typography.Text strong>{t('caveats.olderEdition')}</Typography.Text>
        )}
        {total.index_year !== null && (
          <Typography.Text type="secondary">
            {t(total.is_starter_index ? 'caveats.starter' : 'caveats.index', {
              year: total.index_year,
            })}
          </Typography.Text>
        )}
      </Flex>
    </>
  );
}
