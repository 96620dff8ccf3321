import { useCan } from '@amc-portal/shared-sdk';
import { FindingsTable, useSingleRun } from '@amc-portal/shared-sdk/ui';
import { Button } from 'antd';
import type { ReactElement } from 'react';
import { useIsSaving, useImportIndex } from '../api';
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
  const importIndex = useSingleRun(() =>
    index.mutateAsync({ form: { workbook_file: file } }, { onSuccess: onImported }),
  );
  const title = t('index.title', { count: leftOut });

  if (!can('all_countries') || !can('add_atcddd')) {
    return <Offer title={title} text={t('index.askAdministrator', { year })} />;
  }
  return (
    <>
      <Offer title={title} text={t('index.offer', { year })}>
        <Button
          type="primary"
          loading={index.isPending}
          disabled={isSaving && !index.isPending}
          onClick={importIndex}
        >
          {t('index.import', { year })}
        </Button>
      </Offer>
      {index.error && <FindingsTable report={index.error} />}
    </>
  );
}
