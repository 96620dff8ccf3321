import { useFormat } from '@amc-portal/shared-sdk';
import type { Headline, UploadResult } from '@amc-portal/shared-sdk/contract';
import { usePartYearNote } from '@amc-portal/shared-sdk/ui';
import { Flex } from 'antd';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

/** Every period that a replace deletes rows of, with how much. */
export function RemovedPeriods({ result }: { result: UploadResult }): ReactElement | null {
  const t = useTexts();
  const format = useFormat();
  const periods = result.totals.flatMap(({ removed_periods }) => removed_periods);
  if (periods.length === 0) return null;
  return (
    <div>
      <strong>{t('effect.deletes')}</strong>
      <ul style={{ margin: 0, paddingInlineStart: 20 }}>
        {periods.map(({ period, rows, ddd }) => (
          <li key={period}>
            {t('effect.period', {
              period: format.period(period),
              count: rows,
              ddd: format.ddd(ddd),
            })}
          </li>
        ))}
      </ul>
    </div>
  );
}

/** What storing a file in one way would do to its years. */
export function UploadEffect({ result }: { result: UploadResult }): ReactElement {
  const t = useTexts();
  const format = useFormat();
  const partYearNote = usePartYearNote();

  function describe(figures: Headline | null): string {
    if (!figures) return t('effect.nothing');
    const values = { ddd: format.ddd(figures.ddd), did: format.did(figures.did) };
    const months = partYearNote(figures);
    return months ? t('effect.partYear', { ...values, months }) : t('effect.figures', values);
  }

  return (
    <Flex vertical gap={8}>
      {result.totals.map(({ year, year_before, year_after }) => (
        <div key={year}>
          <div>{t('effect.before', { year, figures: describe(year_before) })}</div>
          <strong>{t('effect.after', { year, figures: describe(year_after) })}</strong>
        </div>
      ))}
      {Boolean(result.finding_counts.not_counted) && <span>{t('delivery.notCounted')}</span>}
      <RemovedPeriods result={result} />
    </Flex>
  );
}
