import type { UploadResult } from '@amc-portal/shared-sdk/contract';
import { Button } from 'antd';
import type { ReactElement } from 'react';
import { useIsSaving } from '../api';
import { countRows } from '../countRows';
import { useTexts } from '../texts';
import { Offer } from './Offer';
import type { RemedyProps } from './remedyProps';
import { RemovedPeriods } from './UploadEffect';

/** A new source, or the next month's delivery, cannot be a newer version of anything. */
function mayRepeatStored({ sources, totals, finding_counts }: UploadResult): boolean {
  if (sources.every(({ is_new }) => is_new)) return false;
  return totals.some(({ rows_kept, months, year_before }) => {
    // The year's months are only those of the sources that count.
    const stored = finding_counts.not_counted ? undefined : year_before?.months;
    return rows_kept > 0 && months.some((month) => stored?.includes(month) ?? true);
  });
}

/** What the upload does to stored rows, and the way to choose otherwise. */
export function ModeNotice({ upload, result, onChoose }: RemedyProps): ReactElement | null {
  const t = useTexts();
  const isSaving = useIsSaving();
  const { mode } = upload.choices;

  if (mode === 'replace') {
    const count = countRows(result, 'rows_removed');
    return (
      <Offer
        title={t('replace.activeTitle')}
        text={
          result
            ? t(count === 0 ? 'replace.removesNothing' : 'replace.removes', { count })
            : t('clash.replace.text')
        }
      >
        {result && <RemovedPeriods result={result} />}
        {result?.replaced_files.map(({ upload_id, name, rows }) => (
          <strong key={upload_id} style={{ overflowWrap: 'anywhere' }}>
            {t('replace.fromFile', { count: rows, name })}
          </strong>
        ))}
        <Button disabled={isSaving} onClick={() => onChoose({ mode: undefined })}>
          {t('replace.undo')}
        </Button>
      </Offer>
    );
  }
  if (mode === 'supplement') {
    return (
      <Offer type="info" title={t('clash.supplement.active')} text={t('clash.supplement.text')}>
        <Button disabled={isSaving} onClick={() => onChoose({ mode: undefined })}>
          {t('clash.chooseAgain')}
        </Button>
      </Offer>
    );
  }

  if (!result || !mayRepeatStored(result)) return null;
  return (
    <Offer type="info" title={t('replace.keptTitle')} text={t('replace.kept')}>
      <Button disabled={isSaving} onClick={() => onChoose({ mode: 'replace' })}>
        {t('clash.replace.choose')}
      </Button>
    </Offer>
  );
}
