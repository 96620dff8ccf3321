import {
  CountrySelect,
  Field,
  FilePicker,
  Page,
  Section,
  useCountryChoice,
  useViewState,
} from '@amc-portal/shared-sdk/ui';
import { Typography } from 'antd';
import { useState, type ReactElement } from 'react';
import { useIsSaving } from './api';
import { useTexts } from './texts';
import { UploadReview } from './UploadReview';

const EXTENSIONS = ['.xlsx', '.xlsm', '.xls', '.ods', '.csv', '.tsv', '.txt'];

export function BatchUploadPage(): ReactElement {
  const t = useTexts();
  const [view, changeView] = useViewState('country');
  const { country } = useCountryChoice(view.country);
  // A corrected file often has the name of the faulty one, so each pick gets a number.
  const [pick, setPick] = useState<{ file: File; number: number }>();
  const isSaving = useIsSaving();

  return (
    <Page title={t('title')} purpose={t('purpose')}>
      <Section title={t('source.title')}>
        <Field label={t('source.country')} width={320}>
          {(id) => (
            <CountrySelect
              id={id}
              source="iso"
              value={country}
              disabled={isSaving}
              onChange={(next) => changeView({ country: next })}
            />
          )}
        </Field>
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
    </Page>
  );
}
