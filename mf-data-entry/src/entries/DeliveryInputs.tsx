import { listMonths, monthsIn, periodText, sourceKey } from '@amc-portal/amc-core';
import { useFormat } from '@amc-portal/shared-sdk';
import type { EntryFields, SourceReport } from '@amc-portal/shared-sdk/contract';
import { SEARCH_BY_LABEL, Section } from '@amc-portal/shared-sdk/ui';
import { Alert, Col, Form, Row, Select } from 'antd';
import type { ReactElement } from 'react';
import { SourceSelect } from '../sources/SourceSelect';
import { useTexts } from './texts';

const MONTHS = listMonths(monthsIn({ first: 1, last: 12 }));
const QUARTERS = [1, 2, 3, 4];

/** The months of a source that has reported only part of the year, in any stratum. */
function partYearOf(reports: SourceReport[], source: EntryFields['source']): number[] | undefined {
  if (!source) return undefined;
  const key = sourceKey(String(source));
  return reports.find((one) => sourceKey(one.source) === key && one.months.length < MONTHS.length)
    ?.months;
}

/** The months of each period on offer. A part year that is one unbroken run comes first. */
function periodsOf(year: number, partYear: number[] = []): Map<string, number[]> {
  const run = { first: Math.min(...partYear), last: Math.max(...partYear) };
  const spans = [
    ...(run.last - run.first + 1 === partYear.length ? [run] : []),
    { first: 1, last: MONTHS.length },
    ...QUARTERS.map((quarter) => ({ first: quarter * 3 - 2, last: quarter * 3 })),
    ...MONTHS.map((month) => ({ first: month, last: month })),
  ];
  return new Map(spans.map(monthsIn).map((one) => [periodText(year, one), listMonths(one)]));
}

interface DeliveryInputsProps {
  country: string;
  year: number;
  reports: SourceReport[];
}

/** Who has reported an entry's packages, and for when. */
export function DeliveryInputs({ country, year, reports }: DeliveryInputsProps): ReactElement {
  const t = useTexts();
  const format = useFormat();
  const form = Form.useFormInstance<EntryFields>();
  const source = Form.useWatch('source', form);
  const period = Form.useWatch('period', form);
  const partYear = partYearOf(reports, source);
  const wholeYear = String(year);
  const offered = periodsOf(year, partYear);
  const periods = new Set([...offered.keys(), ...(period ? [String(period)] : [])]);
  const added =
    partYear && offered.get(String(period))?.filter((month) => !partYear.includes(month));
  const months = partYear && format.months(partYear);

  return (
    <Section title={t('delivery')}>
      <Row gutter={16}>
        <Col xs={24} sm={12}>
          <Form.Item
            name="source"
            label={t('source')}
            extra={t('sourceHint')}
            rules={[{ required: true }]}
          >
            <SourceSelect
              country={country}
              onChange={(next) => {
                // The whole year of one source is no answer for another.
                if (period === wholeYear && partYearOf(reports, next))
                  form.setFieldValue('period', null);
              }}
            />
          </Form.Item>
        </Col>
        <Col xs={24} sm={12}>
          <Form.Item
            name="period"
            label={t('period')}
            extra={months ? t('reportedOnly', { months }) : t('periodHint')}
            rules={[{ required: partYear !== undefined, message: t('periodNeeded') }]}
          >
            <Select
              showSearch={SEARCH_BY_LABEL}
              placeholder={t(partYear ? 'choosePeriod' : 'wholeYear')}
              options={[...periods].map((value) => ({
                value,
                label: value === wholeYear ? t('wholeYear') : format.period(value),
              }))}
            />
          </Form.Item>
        </Col>
      </Row>
      {added && added.length > 0 && (
        <Alert type="warning" showIcon title={t('addsMonths', { months: format.months(added) })} />
      )}
    </Section>
  );
}
