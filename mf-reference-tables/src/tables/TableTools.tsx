import { download, toastFailure } from '@amc-portal/shared-sdk';
import { TABLE_CALLS, type AnyTable } from '@amc-portal/shared-sdk/table-calls';
import { Button, Dropdown } from 'antd';
import { useState, type ReactElement } from 'react';
import { deletingAll } from '../changes/api';
import { ImportDialog } from '../changes/ImportDialog';
import { ReviewDialog } from '../changes/ReviewDialog';
import { useTexts } from '../texts';
import { useMay } from './api';

interface TableToolsProps {
  table: AnyTable;
  filters: { search?: string; country?: string };
  hasRecords: boolean;
}

/** What works on a table as a whole. Export and "delete all" take the records that the list shows. */
export function TableTools({ table, filters, hasRecords }: TableToolsProps): ReactElement {
  const t = useTexts();
  const may = useMay(table);
  const [open, setOpen] = useState<'import' | 'deleteAll'>();
  const close = (): void => setOpen(undefined);
  const downloads = (['export', 'template'] as const).flatMap((call) =>
    (['csv', 'xlsx'] as const).map((format) => ({
      key: call + format,
      label: t(`downloads.${call}_${format}`),
      onClick: () =>
        void download(TABLE_CALLS[table].calls[call], { query: { ...filters, format } }).catch(
          toastFailure,
        ),
    })),
  );

  return (
    <>
      <Dropdown trigger={['click']} autoFocus menu={{ items: downloads }}>
        <Button>{t('download')}</Button>
      </Dropdown>
      {may('add') && may('change') && (
        <Button onClick={() => setOpen('import')}>{t('import')}</Button>
      )}
      {may('delete') && hasRecords && (
        <Button danger onClick={() => setOpen('deleteAll')}>
          {t('deleteAll')}
        </Button>
      )}
      {open === 'import' && <ImportDialog table={table} onClose={close} />}
      {open === 'deleteAll' && (
        <ReviewDialog kind="deleteAll" change={deletingAll(table, filters)} onClose={close} />
      )}
    </>
  );
}
