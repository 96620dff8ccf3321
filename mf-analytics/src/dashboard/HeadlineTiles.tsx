import { ACCESS_TARGETS } from '@amc-portal/amc-core';
import { useFormat } from '@amc-portal/shared-sdk';
import { FigureTile, Term, useCauseTitle } from '@amc-portal/shared-sdk/ui';
import { Button, Col, Row } from 'antd';
import type { CSSProperties, ReactElement, ReactNode } from 'react';
import { useIndicators, useTrend } from './api';
import { useTexts } from './texts';
import { useSubject, useTraceIn, type YearChartProps } from './useChartContext';

const WRAPPING_LINK: CSSProperties = {
  display: 'block',
  height: 'auto',
  minHeight: 24,
  padding: 0,
  textAlign: 'start',
  whiteSpace: 'normal',
};

export function HeadlineTiles({ view, total, isStatic }: YearChartProps): ReactElement {
  const t = useTexts();
  const format = useFormat();
  const causeTitle = useCauseTitle();
  const subject = useSubject(view);
  const trace = useTraceIn(view);
  const indicators = useIndicators(view).data;
  const yearBefore = view.year - 1;
  const before = useTrend(view).data?.find(({ year }) => year === yearBefore);
  // Missing months would pass for a change in consumption.
  const didBefore = total.is_part_year || before?.is_part_year ? null : before?.did;
  const { did, access_share: access } = total;

  const rowsLink = (label: string, part: Record<string, string>): ReactNode =>
    trace &&
    !isStatic && (
      <Button type="link" size="small" style={WRAPPING_LINK} onClick={() => trace(subject, part)}>
        {label}
      </Button>
    );
  const targets = Object.values(ACCESS_TARGETS).map((target) => (
    <div key={target}>
      {access !== null &&
        t(access >= target ? 'tiles.targetMet' : 'tiles.targetMissed', {
          target,
          gap: Math.abs(access - target) * 100,
        })}
    </div>
  ));
  const causes = indicators?.left_out.map(({ code, rows }) => (
    <div key={code}>{t('tiles.cause', { cause: causeTitle(code), rows })}</div>
  ));

  const tiles = [
    {
      label: <Term name="did" />,
      value: format.did(did),
      note:
        did !== null && didBefore
          ? t('tiles.change', { change: did / didBefore - 1, year: yearBefore })
          : t('tiles.did'),
    },
    { label: <Term name="access" />, value: format.share(access), note: targets },
    {
      label: <Term name="ddd" />,
      value: format.ddd(total.ddd),
      note: (
        <>
          {t('tiles.ddd', { year: view.year })}
          {rowsLink(t('tiles.trace'), {})}
        </>
      ),
    },
    {
      label: t('tiles.oral'),
      value: format.share(indicators?.oral_share),
      note: t('tiles.parenteral', { share: format.share(indicators?.parenteral_share) }),
    },
    {
      label: t('tiles.accessToWatch'),
      value: format.did(indicators?.access_to_watch),
      note: t('tiles.broadToNarrow', { ratio: format.did(indicators?.broad_to_narrow) }),
    },
    {
      label: <Term name="leftOut" />,
      value: format.number(total.left_out),
      note:
        total.left_out === 0 ? (
          t('tiles.noneLeftOut')
        ) : (
          <>
            {t('tiles.leftOut', { share: format.share(indicators?.left_out_share) })}
            {causes}
            {rowsLink(t('tiles.traceLeftOut'), { left_out: 'true' })}
          </>
        ),
    },
  ];

  return (
    <Row gutter={[16, 16]}>
      {tiles.map((tile, index) => (
        <Col key={index} xs={isStatic ? 8 : 12} md={8}>
          <FigureTile {...tile} />
        </Col>
      ))}
    </Row>
  );
}
