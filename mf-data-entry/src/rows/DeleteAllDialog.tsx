import {
  ConfirmDialog,
  CountryName,
  QueryStates,
  useCountryChoice,
} from '@amc-portal/shared-sdk/ui';
import { Alert, Typography } from 'antd';
import type { ReactElement } from 'react';
import { useDeleteAllRows, useDeletionPreview, type RowFilters } from './api';
import { useTexts } from './texts';

interface DeleteAllDialogProps {
  filters: RowFilters;
  onClose: () => void;
}

export function DeleteAllDialog({ filters, onClose }: DeleteAllDialogProps): ReactElement {
  const t = useTexts();
  const { country: ownCountry, isFixed } = useCountryChoice(undefined);
  const country = isFixed ? ownCountry : filters.input_country;
  const preview = useDeletionPreview(filters, country !== undefined);
  const { mutateAsync: deleteAll } = useDeleteAllRows();
  const count = preview.data?.data.deleted;
  const hasRows = !preview.error && Boolean(count);
  return (
    <ConfirmDialog
      title={t('deleteAll.title')}
      confirmLabel={t('deleteAll.action')}
      needsTypedWord={hasRows}
      isDisabled={!hasRows}
      onConfirm={() => deleteAll({ query: { ...filters, count } })}
      onClose={onClose}
    >
      {country ? (
        <QueryStates query={preview}>
          {({ message }) => (
            <>
              <Typography.Paragraph strong>
                <CountryName iso3={country} />
              </Typography.Paragraph>
              <Typography.Paragraph>{message}</Typography.Paragraph>
              {t('deleteAll.entriesStay')} {t('deleteNote')}
            </>
          )}
        </QueryStates>
      ) : (
        <Alert type="info" showIcon title={t('deleteAll.chooseCountry')} />
      )}
    </ConfirmDialog>
  );
}
