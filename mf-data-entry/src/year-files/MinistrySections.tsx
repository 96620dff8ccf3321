import { download, useHasPage } from '@amc-portal/shared-sdk';
import { Field, Section } from '@amc-portal/shared-sdk/ui';
import { Flex, Input, Typography } from 'antd';
import { useId, useState, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useDownload, type WhichYear } from './api';
import { DownloadButton } from './DownloadButton';
import { useTexts } from './texts';

const REPORT_PAGE = '/report';

export function ReportSection({ country, year }: WhichYear): ReactElement {
  const t = useTexts();
  const hasPage = useHasPage(REPORT_PAGE);
  const saving = useDownload(() => download('GET exports/report/', { query: { country, year } }));
  return (
    <Section title={t('report.title')} description={t('report.about')}>
      <Flex wrap gap={16} align="baseline">
        <DownloadButton download={saving}>{t('report.download')}</DownloadButton>
        {hasPage && (
          <Link to={`${REPORT_PAGE}?country=${country}&year=${year}`}>{t('report.print')}</Link>
        )}
      </Flex>
    </Section>
  );
}

export function Dhis2Section({ country, year }: WhichYear): ReactElement {
  const t = useTexts();
  const hintId = useId();
  const [typed, setTyped] = useState('');
  const org_unit = typed.trim();
  const metadata = useDownload(() =>
    download('GET exports/dhis2-metadata/', { query: { org_unit } }),
  );
  const values = useDownload(() =>
    download('GET exports/dhis2-values/', { query: { country, year, org_unit } }),
  );
  const isRefused = [metadata, values].some(({ failure }) => failure?.errors?.org_unit);

  return (
    <Section title={t('dhis2.title')} description={t('dhis2.about')}>
      <Flex vertical gap={4}>
        <Field label={t('dhis2.orgUnit')} width={280}>
          {(id) => (
            <Input
              id={id}
              dir="ltr"
              spellCheck={false}
              aria-describedby={hintId}
              aria-invalid={isRefused}
              status={isRefused ? 'error' : undefined}
              value={typed}
              onChange={({ target }) => {
                setTyped(target.value);
                metadata.forgetFailure();
                values.forgetFailure();
              }}
            />
          )}
        </Field>
        <Typography.Text id={hintId} type="secondary">
          {t('dhis2.orgUnitHint')}
        </Typography.Text>
      </Flex>
      <Flex wrap gap={8} align="flex-end">
        <DownloadButton download={metadata} disabled={!org_unit}>
          {t('dhis2.metadata')}
        </DownloadButton>
        <DownloadButton download={values} disabled={!org_unit}>
          {t('dhis2.values')}
        </DownloadButton>
      </Flex>
    </Section>
  );
}
