import { Field, FilePicker, Page, Section } from '@amc-portal/shared-sdk/ui';
import { Typography } from 'antd';
import { useState, type ReactElement } from 'react';
import { useIsSaving } from './api';
import { LayoutFiles } from './LayoutFiles';
import { ScopeFields } from './ScopeFields';
import { useTexts } from './texts';
import { UploadReview } from './UploadReview';
import { useUploadScope } from './useUploadScope';

const EXTENSIONS = ['.xlsx', '.xlsm', '.xls', '.ods', '.csv', '.tsv', '.txt'];

export function BatchUploadPage(): ReactElement {
  const t = useTexts();
  const { country } = useUploadScope();
  // A corrected file often has the name of the faulty one, so each pick gets a number.
  const [pick, setPick] = useState<{ file: File; number: number }>();
  const isSaving = useIsSaving();

  return (
    <Page title={t('title')} purpose={t('purpose')}>
      <Section title={t('source.title')}>
        <ScopeFields />
        <Field label={t('source.file')}>
          {(id) => (
            <FilePicker
              id={id}
              file={pick?.file}
              extensions={EXTENSIONS}
              hint={t('source.hint')}
              disabled={isSaving}
              onChange={(file) => setPick({ file, number: (pick?.number ?? 0) + 1 })}
            />
          )}
        </Field>
      </Section>
      <Section title={t('preview.title')} description={t('preview.description')}>
        {country && pick ? (
          <UploadReview key={`${country} ${pick.number}`} country={country} file={pick.file} />
        ) : (
          <Typography.Text type="secondary" role="status">
            {t(country ? 'preview.needsFile' : pick ? 'preview.needsCountry' : 'preview.needsBoth')}
          </Typography.Text>
        )}
      </Section>
      {!pick && <LayoutFiles />}
    </Page>
  );
}
