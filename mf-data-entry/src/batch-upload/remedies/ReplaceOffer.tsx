import { Button } from 'antd';
import type { ReactElement } from 'react';
import { useIsSaving, useHasStoredData } from '../api';
import { countRows } from '../countRows';
import { useTexts } from '../texts';
import { Offer } from './Offer';
import type { RemedyProps } from './remedyProps';

export function ReplaceOffer({
  upload,
  result,
  error,
  onChoose,
}: RemedyProps): ReactElement | null {
  const t = useTexts();
  const hasStoredData = useHasStoredData(upload.country);
  const isSaving = useIsSaving();

  if (upload.choices.mode === 'replace') {
    const count = countRows(result, 'rows_removed');
    return (
      <Offer
        title={t('replace.activeTitle')}
        text={result ? t('replace.removes', { count }) : t('replace.scope')}
      >
        {result?.replaced_files.map(({ upload_id, name, rows }) => (
          <strong key={upload_id} style={{ overflowWrap: 'anywhere' }}>
            {t('replace.fromFile', { count: rows, name })}
          </strong>
        ))}
        <Button disabled={isSaving} onClick={() => onChoose({ mode: 'append' })}>
          {t('replace.undo')}
        </Button>
      </Offer>
    );
  }

  const codes = new Set([error?.code, ...Object.keys(error?.finding_counts ?? {})]);
  const clashes =
    codes.has('file_already_stored') ||
    codes.has('already_stored') ||
    (codes.has('strata_overlap') && hasStoredData);
  const kept = countRows(result, 'rows_kept');
  if (!clashes && kept === 0) return null;
  return (
    <Offer
      title={t(clashes ? 'replace.clashTitle' : 'replace.keptTitle')}
      text={clashes ? t('replace.scope') : t('replace.kept', { count: kept })}
    >
      <Button disabled={isSaving} onClick={() => onChoose({ mode: 'replace' })}>
        {t('replace.offer')}
      </Button>
    </Offer>
  );
}
