import { download, useApiQuery } from '@amc-portal/shared-sdk';
import { LIMITS } from '@amc-portal/shared-sdk/limits';
import { Field, FilePicker, QueryStates, Section } from '@amc-portal/shared-sdk/ui';
import { Alert, Checkbox, Flex } from 'antd';
import { useState, type ReactElement } from 'react';
import { useDownload, useReadinessOf, type WhichYear } from './api';
import { DownloadButton } from './DownloadButton';
import { Gaps, useConsents } from './Gaps';
import { useTexts } from './texts';

export function WorkbookSection({ country, year }: WhichYear): ReactElement {
  const t = useTexts();
  const [file, setFile] = useState<File>();
  const [others, setOthers] = useState<number[]>([]);
  const withData = useApiQuery('GET aggregate-data/data-submitted-year/', { query: { country } });
  const offered = (withData.data?.results ?? []).filter((one) => one !== year).sort();
  const years = [year, ...others].sort();
  const readiness = useReadinessOf(country, years);
  const gaps = readiness.data?.flatMap(({ workbook }) => workbook.gaps) ?? [];
  const drafts = readiness.data?.filter((one) => one.is_draft && one.year !== year) ?? [];
  const consents = useConsents(gaps);
  const saving = useDownload(
    async () => {
      if (!file) return;
      const form = { workbook_file: file, country, years: years.join(','), ...consents.given };
      await download('POST exports/who-workbook/', { form }).catch(consents.heed);
    },
    { isListed: true },
  );

  function startOver(): void {
    consents.forget();
    saving.forgetFailure();
  }

  return (
    <Section title={t('workbook.title')} description={t('workbook.about')}>
      <Field label={t('workbook.copy')}>
        {(id) => (
          <FilePicker
            id={id}
            file={file}
            onRefuse={() => {
              setFile(undefined);
              startOver();
            }}
            maxBytes={LIMITS.templateBytes}
            extensions={['.xlsx', '.xlsm']}
            hint={t('workbook.hint')}
            disabled={saving.isRunning}
            onChange={(picked) => {
              setFile(picked);
              if (file) startOver();
            }}
          />
        )}
      </Field>
      {offered.length > 0 && (
        <Flex role="group" aria-label={t('workbook.years')} wrap gap={8}>
          <span style={{ fontWeight: 500 }}>{t('workbook.years')}</span>
          <Checkbox.Group
            options={offered}
            value={others}
            disabled={saving.isRunning}
            onChange={(chosen) => {
              setOthers(chosen);
              startOver();
            }}
          />
        </Flex>
      )}
      {drafts.map((one) => (
        <Alert
          key={one.year}
          role="note"
          type="warning"
          showIcon
          title={t('draft', { year: one.year })}
        />
      ))}
      <QueryStates query={readiness}>
        {() => (
          <>
            <Gaps gaps={gaps} consents={consents} />
            <DownloadButton download={saving} disabled={!file || consents.isBlocked}>
              {t('workbook.download')}
            </DownloadButton>
          </>
        )}
      </QueryStates>
    </Section>
  );
}
