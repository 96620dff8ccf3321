import { useFormat, useHasPage } from '@amc-portal/shared-sdk';
import type { RowDetail } from '@amc-portal/shared-sdk/contract';
import { CountryName, Section, StatusTag } from '@amc-portal/shared-sdk/ui';
import type { ReactElement } from 'react';
import { generatePath, Link } from 'react-router-dom';
import { OriginalFile } from '../OriginalFile';
import { ENTRY_PATH, uploadRowsPath } from '../paths';
import { useTexts } from '../texts';
import { Facts } from './Facts';

export function Origin({ row }: { row: RowDetail }): ReactElement {
  const t = useTexts();
  const format = useFormat();
  const hasEntryPage = useHasPage(ENTRY_PATH);
  const { upload_id: uploadId, entry_id: entryId } = row;
  const country = <CountryName iso3={row.country} />;
  const status = <StatusTag status={row.status} />;
  const file = uploadId !== null && <OriginalFile uploadId={uploadId} name={row.file_name ?? ''} />;
  const link =
    uploadId === null ? (
      entryId !== null &&
      hasEntryPage && (
        <Link to={generatePath(ENTRY_PATH, { id: String(entryId) })}>{t('origin.toEntry')}</Link>
      )
    ) : (
      <Link to={uploadRowsPath(uploadId)}>{t('origin.toUpload')}</Link>
    );
  return (
    <Section title={t('origin.title')} tools={link}>
      <Facts
        facts={[
          [t('country'), country],
          row.province !== null && [t('origin.province'), row.province],
          [t('source'), row.source || t('unnamedSource')],
          [t('period'), format.period(row.period)],
          [t('sector'), t(`sectors.${row.sector}`)],
          [t('origin.status'), status],
          file && [t('file'), file],
          row.sheet !== null && [t('origin.sheet'), row.sheet],
          row.sheet_row !== null && [t('origin.row'), row.sheet_row],
          row.stored_at !== null && [
            t(file ? 'uploaded' : 'origin.typed'),
            t('byOn', { name: row.user_name, date: format.dateTime(row.stored_at) }),
          ],
        ]}
      />
    </Section>
  );
}
