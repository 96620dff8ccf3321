import { Field, FilePicker, Page, Section, useViewState } from '@amc-portal/shared-sdk/ui';
import { Skeleton, Typography } from 'antd';
import { lazy, Suspense, useState, type ReactElement } from 'react';
import { useIsSaving } from './api';
import { DeliveryFields } from './DeliveryFields';
import { LayoutFiles } from './LayoutFiles';
import { ScopeFields } from './ScopeFields';
import { useTexts } from './texts';
import { UploadReview } from './UploadReview';
import { useFileChoices } from './useFileChoices';
import { useUploadScope } from './useUploadScope';

const WaitingUpload = lazy(async () => ({
  default: (await import('./WaitingUpload')).WaitingUpload,
}));

const EXTENSIONS = ['.xlsx', '.xlsm', '.xls', '.ods', '.csv', '.tsv', '.txt'];

export function BatchUploadPage(): ReactElement {
  const t = useTexts();
  const { country } = useUploadScope();
  // A corrected file often has the name of the faulty one, so each pick gets a number.
  const [pick, setPick] = useState<{ file: File; number: number }>();
  const { choices, choose, forget } = useFileChoices(country);
  const isSaving = useIsSaving();
  const [{ waiting }] = useViewState('waiting');

  function pickFile(file?: File): void {
    // What was said of one file must not pass to the next, least of all its source.
    if (pick) forget();
    setPick(file && { file, number: (pick?.number ?? 0) + 1 });
  }

  if (country && waiting) {
    return (
      <Page title={t('title')} purpose={t('purpose')}>
        <Suspense fallback={<Skeleton active />}>
          <WaitingUpload country={country} id={Number(waiting)} />
        </Suspense>
      </Page>
    );
  }
  return (
    <Page title={t('title')} purpose={t('purpose')}>
      <Section title={t('scope.title')}>
        <ScopeFields />
        <Field label={t('scope.file')}>
          {(id) => (
            <FilePicker
              id={id}
              file={pick?.file}
              extensions={EXTENSIONS}
              hint={t('scope.hint')}
              disabled={isSaving}
              onChange={pickFile}
              onRefuse={() => pickFile()}
            />
          )}
        </Field>
        <DeliveryFields choices={choices} onChoose={choose} />
      </Section>
      <Section title={t('preview.title')} description={t('preview.description')}>
        {country && pick ? (
          <UploadReview
            key={`${country} ${pick.number}`}
            country={country}
            file={pick.file}
            choices={choices}
            onChoose={choose}
          />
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
