import { Flex, Typography } from 'antd';
import type { ReactElement } from 'react';
import type { FigureMonths, Headline } from '../../contract';
import { useFormat } from '../../index';
import { useTexts } from './texts';

const MONTHS_PER_YEAR = 12;

/** What a part year's DID stands for. Null for a whole year, and for one without data. */
export function usePartYearNote(): (figures: FigureMonths) => string | null {
  const t = useTexts();
  const format = useFormat();
  return ({ months, estimated_share }) => {
    if (months.length === 0) return null;
    if (months.length < MONTHS_PER_YEAR) return format.months(months);
    return estimated_share ? t('someMonthsLack') : null;
  };
}

/** A year's DID for a table cell, with its months under it where it is a part year. */
export function HeadlineDid({ figures }: { figures: Headline }): ReactElement {
  const format = useFormat();
  const note = usePartYearNote()(figures);
  return (
    <Flex vertical align="flex-end">
      <span>{format.did(figures.did)}</span>
      {note && figures.did !== null && (
        <Typography.Text type="secondary" style={{ fontSize: 12, whiteSpace: 'normal' }}>
          {note}
        </Typography.Text>
      )}
    </Flex>
  );
}
