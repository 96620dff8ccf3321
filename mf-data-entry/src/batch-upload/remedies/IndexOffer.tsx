import { useCan } from '@amc-portal/shared-sdk';
import {
  ConfirmDialog,
  EffectsTable,
  FailedState,
  FindingsTable,
  useSingleRun,
} from '@amc-portal/shared-sdk/ui';
import { Button } from 'antd';
import type { ReactElement } from 'react';
import { useCheckIndex, useImportIndex, useIsSaving } from '../api';
import { useTexts } from '../texts';
import { Offer } from './Offer';

interface IndexOfferProps {
  file: File;
  /** The year of the index that the workbook carries. */
  year: number;
  leftOut: number;
  onImported: () => void;
}

export function IndexOffer({ file, year, leftOut, onImported }: IndexOfferProps): ReactElement {
  const t = useTexts();
  const can = useCan();
  const index = useImportIndex();
  const isSaving = useIsSaving();
  const check = useCheckIndex();
  const effects = check.data?.data.effects ?? [];
  const apply = (): Promise<unknown> =>
    index.mutateAsync({ form: { workbook_file: file } }, { onSuccess: onImported });
  // An import that would move stored figures shows them first.
  const importIndex = useSingleRun(async () => {
    index.reset();
    const { data } = await check.mutateAsync({ form: { workbook_file: file, dry_run: true } });
    if (data.effects.length === 0) await apply();
  });
  const error = check.error ?? index.error;
  const title = t('index.title', { count: leftOut });

  if (!can('all_countries') || !can('add_atcddd')) {
    return <Offer title={title} text={t('index.askAdministrator', { year })} />;
  }
  return (
    <>
      <Offer title={title} text={t('index.offer', { year })}>
        <Button
          type="primary"
          loading={check.isPending || index.isPending}
          disabled={isSaving && !check.isPending && !index.isPending}
          onClick={importIndex}
        >
          {t('index.import', { year })}
        </Button>
      </Offer>
      {check.error && <FailedState error={check.error} onRetry={importIndex} />}
      {error && <FindingsTable report={error} />}
      {effects.length > 0 && (
        <ConfirmDialog
          width={760}
          title={t('index.import', { year })}
          confirmLabel={t('index.import', { year })}
          isDestructive={false}
          onConfirm={apply}
          onClose={check.reset}
        >
          <EffectsTable effects={effects} />
        </ConfirmDialog>
      )}
    </>
  );
}
