import { ACCESS_TARGETS, meetsTarget, shareDigits } from '@amc-portal/amc-core';
import { useFormat } from '@amc-portal/shared-sdk';
import { FigureTile, Term, useCauseTitle } from '@amc-portal/shared-sdk/ui';
import { Button, Col, Row } from 'antd';
import type { CSSProperties, ReactElement, ReactNode } from 'react';
import { usePeriod } from '../figure-coverage/usePeriod';
import { useIndicators, useHasRouteless } from './api';
import { ChangeTile } from './ChangeTile';
import { useTexts } from './texts';
import { useSubject, useTraceIn, type YearChartProps } from './useChartContext';

/** Of 24 columns, tile by tile. The change and what is left out have the most to say. */
const SPANS = {
  phone: [24, 24, 12, 12, 12, 12, 24],
  tablet: [8, 16, 8, 8, 8, 8, 16],
  wide: [7, 10, 7, 7, 5, 5, 7],
};

const WRAPPING_LINK: CSSProperties = {
  display: 'block',
  height: 'auto',
  minHeight: 24,
  padding: 0,
  textAlign: 'start',
  whiteSpace: 'normal',
};

export function HeadlineTiles({ view, total }: YearChartProps): ReactElement {
  const t = useTexts();
  const format = useFormat();
  const causeTitle = useCauseTitle();
  const subject = useSubject(view, total);
  const trace = useTraceIn(view);
  const indicators = useIndicators(view).data;
  const hasRouteless = useHasRouteless(view);
  const { periodOf, yearOf } = usePeriod();
  const isPartYear = periodOf(total) !== undefined;
  const { did, access_share: access } = total;

  const rowsLink = (label: string, part: Record<string, string>): ReactNode =>
    trace && (
      <Button type="link" size="small" style={WRAPPING_LINK} onClick={() => trace(subject, part)}>
        {label}
      </Button>
    );
  function verdictOn(share: number, target: number): string {
    const isMet = meetsTarget(share, target);
    if (isMet && meetsTarget(target, share)) return t('tiles.targetEqual', { target });
    const digits = shareDigits(share);
    const gap = (Math.abs(share - target) * 100).toLocaleString(format.language, {
      minimumFractionDigits: digits,
      maximumFractionDigits: digits,
    });
    return t(isMet ? 'tiles.targetMet' : 'tiles.targetMissed', { target, gap });
  }
  const targets = Object.values(ACCESS_TARGETS).map((target) => (
    <div key={target}>{access !== null && verdictOn(access, target)}</div>
  ));
  const causes = indicators?.left_out.map(({ code, rows }) => (
    <div key={code}>{t('tiles.cause', { cause: causeTitle(code), rows })}</div>
  ));

  const didTile = {
    label: <Term name="did" />,
    value: format.did(did),
    note: (
      <>
        {t('tiles.did')}
        {isPartYear && <div style={{ fontWeight: 600 }}>{yearOf(total)}</div>}
      </>
    ),
  };
  const otherTiles = [
    {
      label: <Term name="access" />,
      value: format.share(access),
      note: total.is_aware_unknown ? t('aware.unknown') : targets,
    },
    {
      label: <Term name="ddd" />,
      value: format.ddd(total.ddd),
      note: (
        <>
          {isPartYear
            ? t('tiles.dddSoFar', { period: format.months(total.months, view.year) })
            : t('tiles.ddd', { year: view.year })}
          {rowsLink(t('tiles.trace'), {})}
        </>
      ),
    },
    {
      label: t('tiles.oral'),
      value: format.share(indicators?.oral_share),
      note:
        hasRouteless && indicators?.oral_share === null ? (
          t('route.none')
        ) : (
          <>
            {t('tiles.parenteral', { share: format.share(indicators?.parenteral_share) })}
            {hasRouteless && <div>{t('tiles.routeless')}</div>}
          </>
        ),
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
            {t('tiles.leftOut', { share: format.missingShare(indicators?.left_out_share) })}
            {causes}
            {rowsLink(t('tiles.traceLeftOut'), { left_out: 'true' })}
          </>
        ),
    },
  ];

  const tiles = [
    <FigureTile key="did" {...didTile} />,
    <ChangeTile key="change" view={view} />,
    ...otherTiles.map((tile, index) => <FigureTile key={index} {...tile} />),
  ];
  return (
    <Row gutter={[16, 16]}>
      {tiles.map((tile, index) => (
        <Col key={tile.key} xs={SPANS.phone[index]} sm={SPANS.tablet[index]} xl={SPANS.wide[index]}>
          {tile}
        </Col>
      ))}
    </Row>
  );
}
