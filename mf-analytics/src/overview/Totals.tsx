import { useFormat } from '@amc-portal/shared-sdk';
import type { Overview } from '@amc-portal/shared-sdk/contract';
import { FigureTile } from '@amc-portal/shared-sdk/ui';
import { Col, Row } from 'antd';
import type { ReactElement } from 'react';
import { useTexts } from './texts';

export function Totals({ counts }: Pick<Overview, 'counts'>): ReactElement {
  const t = useTexts();
  const { number } = useFormat();
  const tiles = [
    {
      label: t('totals.countries'),
      count: counts.countries_with_data,
      note: t('totals.countriesNote', { total: number(counts.countries) }),
    },
    {
      label: t('totals.approved'),
      count: counts.approved,
      note: t('totals.approvedNote', { total: number(counts.submissions) }),
    },
    {
      label: t('totals.rows'),
      count: counts.rows,
      note: t('totals.rowsNote', { total: number(counts.left_out) }),
    },
    { label: t('totals.users'), count: counts.users },
  ];
  return (
    <Row gutter={[16, 16]}>
      {tiles
        .filter(({ count }) => count !== null)
        .map(({ label, count, note }) => (
          <Col key={label} xs={12} lg={6}>
            <FigureTile label={label} value={number(count)} note={note} />
          </Col>
        ))}
    </Row>
  );
}
