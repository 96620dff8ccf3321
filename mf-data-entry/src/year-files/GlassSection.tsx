import { download, useFormat, useHasPage } from '@amc-portal/shared-sdk';
import type { FindingReport, GlassDetail, WhoReadiness } from '@amc-portal/shared-sdk/contract';
import { LIMITS } from '@amc-portal/shared-sdk/limits';
import { DataTable, Field, FilePicker, Section } from '@amc-portal/shared-sdk/ui';
import { Alert, Flex, Radio, Typography } from 'antd';
import { useId, useState, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { REGISTRY_PATH } from '../registry/api';
import { useDownload } from './api';
import { DownloadButton } from './DownloadButton';
import { Gaps, useConsents } from './Gaps';
import { useTexts } from './texts';

const PRODUCT_FORM = `${REGISTRY_PATH}/form`;
const DETAILS = ['product', 'substance'] as const;

function Refusals({ findings, finding_counts }: FindingReport): ReactElement {
  const t = useTexts();
  const format = useFormat();
  const mayCorrect = useHasPage(PRODUCT_FORM);
  const total = Object.values(finding_counts).reduce((sum, count) => sum + count, 0);
  return (
    <>
      <Alert type="error" showIcon title={t('glass.refusals', { total: format.number(total) })} />
      <DataTable
        label={t('glass.findings')}
        rows={findings}
        pageSize={10}
        columns={[
          { title: t('glass.finding'), dataIndex: 'message' },
          {
            title: t('glass.toCorrect'),
            render: (_, { product_id, registry_id }) =>
              mayCorrect && registry_id ? (
                <Link to={`${PRODUCT_FORM}?id=${registry_id}`}>
                  {t('glass.correct', { product: product_id ?? '' })}
                </Link>
              ) : (
                product_id
              ),
          },
        ]}
      />
    </>
  );
}

interface GlassSectionProps {
  readiness: WhoReadiness;
  detail: GlassDetail;
  onDetail: (detail: GlassDetail) => void;
}

export function GlassSection({ readiness, detail, onDetail }: GlassSectionProps): ReactElement {
  const t = useTexts();
  const levelId = useId();
  const { country, year, glass } = readiness;
  const [blank, setBlank] = useState<File>();
  const consents = useConsents(glass.gaps);
  const save = (workbook_file?: File): Promise<void> =>
    download('POST exports/glass-file/', {
      form: { workbook_file, country, year, detail, ...consents.given },
    }).catch(consents.heed);
  const filled = useDownload(() => save(blank), { isListed: true });
  const plain = useDownload(() => save(), { isListed: true });
  const isChecked = glass.detail === detail;
  const isBlocked = !isChecked || consents.isBlocked || glass.findings.length > 0;
  const { findings = [], finding_counts = {} } = filled.failure ?? {};

  function startOver(): void {
    consents.forget();
    filled.forgetFailure();
    plain.forgetFailure();
  }

  return (
    <Section title={t('glass.title')} description={t('glass.about')}>
      <Flex wrap gap={8}>
        <span id={levelId} style={{ fontWeight: 500 }}>
          {t('glass.detail')}
        </span>
        <Radio.Group
          aria-labelledby={levelId}
          value={detail}
          options={DETAILS.map((value) => ({ value, label: t(`glass.details.${value}`) }))}
          onChange={({ target }) => {
            onDetail(target.value as GlassDetail);
            startOver();
          }}
        />
      </Flex>
      {isChecked && glass.findings.length > 0 && <Refusals {...glass} />}
      {isChecked && glass.findings.length === 0 && findings.length === 0 && (
        <Typography.Text>{t('glass.noFindings')}</Typography.Text>
      )}
      {isChecked && <Gaps gaps={glass.gaps} consents={consents} />}
      <Field label={t('glass.blank')}>
        {(id) => (
          <FilePicker
            id={id}
            file={blank}
            onRefuse={() => {
              setBlank(undefined);
              startOver();
            }}
            maxBytes={LIMITS.templateBytes}
            extensions={['.xlsx', '.xlsm']}
            hint={t('glass.hint')}
            disabled={filled.isRunning}
            onChange={(picked) => {
              setBlank(picked);
              if (blank) startOver();
            }}
          />
        )}
      </Field>
      {glass.findings.length === 0 && findings.length > 0 && (
        <Refusals findings={findings} finding_counts={finding_counts} />
      )}
      <Flex wrap gap={8} align="flex-end">
        <DownloadButton download={filled} disabled={isBlocked || !blank}>
          {t('glass.fill')}
        </DownloadButton>
        <DownloadButton download={plain} disabled={isBlocked}>
          {t('glass.plain')}
        </DownloadButton>
      </Flex>
    </Section>
  );
}
