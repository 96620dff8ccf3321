import { useFormat } from '@amc-portal/shared-sdk';
import type { HospitalFigures, HospitalRates } from '@amc-portal/shared-sdk/contract';
import { DataTable, FigureTile, Section } from '@amc-portal/shared-sdk/ui';
import { Col, Flex, Row, Typography } from 'antd';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useTexts } from './texts';

/** Each figure, with the field that has the months on which it rests. */
const FIGURES = [
  { key: 'per_100_patient_days', months: 'patient_day_months', style: 'did' },
  { key: 'per_100_admissions', months: 'admission_months', style: 'did' },
  { key: 'access_share', months: 'months', style: 'share' },
  { key: 'ddd', months: 'months', style: 'ddd' },
] as const;

interface RatesProps {
  figures: HospitalFigures;
  rates: HospitalRates;
}

export function RateTiles({ figures, rates }: RatesProps): ReactElement {
  const t = useTexts();
  const format = useFormat();
  const notes = [
    t('method'),
    figures.is_provisional && t('provisional'),
    rates.left_out > 0 && t('leftOut', { rows: rates.left_out }),
  ];
  return (
    <>
      {rates.source && (
        <Typography.Title level={2} style={{ margin: 0, fontSize: 18 }}>
          {rates.source}
        </Typography.Title>
      )}
      <Row gutter={[16, 16]}>
        {FIGURES.map(({ key, months, style }) => (
          <Col key={key} xs={12} lg={6}>
            <FigureTile
              label={t(key)}
              value={format[style](rates[key])}
              note={
                rates[months].length > 0
                  ? format.months(rates[months], figures.year ?? undefined)
                  : t('noActivity')
              }
            />
          </Col>
        ))}
      </Row>
      <Typography.Text type="secondary">{notes.filter(Boolean).join(' ')}</Typography.Text>
    </>
  );
}

export function SideBySide({
  figures,
  country,
}: {
  figures: HospitalFigures;
  country: string;
}): ReactElement {
  const t = useTexts();
  const format = useFormat();
  const year = figures.year ?? undefined;
  return (
    <Section title={t('sideBySide')}>
      <DataTable<HospitalRates>
        label={t('sideBySide')}
        rows={figures.results}
        pageSize={25}
        columns={[
          {
            title: t('hospital'),
            minWidth: 160,
            render: (_, row) => {
              const source = row.source || '-';
              return (
                <Link to={`?${new URLSearchParams({ country, year: `${year}`, source })}`}>
                  {source}
                </Link>
              );
            },
          },
          ...FIGURES.map(({ key, months, style }) => ({
            title: t(key),
            align: 'end' as const,
            minWidth: 130,
            render: (_: unknown, row: HospitalRates) => (
              <Flex vertical>
                {format[style](row[key])}
                {key !== 'access_share' && row[key] !== null && (
                  <Typography.Text type="secondary" style={{ fontSize: 12 }}>
                    {format.months(row[months], year)}
                  </Typography.Text>
                )}
              </Flex>
            ),
          })),
        ]}
      />
    </Section>
  );
}

export function BesideOthers({ figures: { others }, rates }: RatesProps): ReactElement {
  const t = useTexts();
  const format = useFormat();
  const rows = FIGURES.flatMap(({ key, style }) => {
    if (key === 'ddd') return [];
    const { median, min, max } = others?.[key] ?? {};
    const show = format[style];
    return {
      figure: t(key),
      own: show(rates[key]),
      median: show(median),
      min: show(min),
      max: show(max),
    };
  });
  return (
    <Section title={t('others.title')} description={t('others.note')}>
      <DataTable
        label={t('others.title')}
        rows={rows}
        columns={(['figure', 'own', 'median', 'min', 'max'] as const).map((key) => ({
          title: t(`others.${key}`),
          dataIndex: key,
          align: key === 'figure' ? 'start' : 'end',
        }))}
      />
    </Section>
  );
}
