import type { ApiFailure } from '@amc-portal/shared-sdk';
import { FailedState, Field } from '@amc-portal/shared-sdk/ui';
import { Button, Card, Col, Flex, Row, Skeleton, Typography } from 'antd';
import { useId, useState, type ReactElement, type ReactNode } from 'react';
import { UNNAMED_SOURCE } from '../../sources/api';
import { SourceSelect } from '../../sources/SourceSelect';
import { useHasStoredData, useIsSaving, usePreview, type Upload, type UploadChoices } from '../api';
import { Part } from '../Part';
import { isVerdict } from '../Refusal';
import { useTexts } from '../texts';
import { asksOnly } from './Questions';
import type { RemedyProps } from './remedyProps';
import { UploadEffect } from './UploadEffect';

type Way = 'source' | 'supplement' | 'replace';
type ClashProps = Pick<RemedyProps, 'upload' | 'onChoose'>;

const changed = (upload: Upload, change: UploadChoices): Upload => ({
  ...upload,
  choices: { ...upload.choices, ...change },
});

function reasonOf({ findings, message }: ApiFailure): string {
  return findings?.find(({ severity }) => severity === 'error')?.message ?? message;
}

function WayCard({ way, children }: { way: Way; children: ReactNode }): ReactElement {
  const t = useTexts();
  const titleId = useId();
  return (
    <Col xs={24} lg={8}>
      <Card
        role="group"
        aria-labelledby={titleId}
        size="small"
        style={{ height: '100%' }}
        styles={{ body: { height: '100%' } }}
      >
        <Flex vertical gap={12} style={{ height: '100%', overflowWrap: 'anywhere' }}>
          <div>
            <Typography.Title id={titleId} level={4} style={{ margin: 0, fontSize: 14 }}>
              {t(`clash.${way}.title`)}
            </Typography.Title>
            <Typography.Text type="secondary">{t(`clash.${way}.text`)}</Typography.Text>
          </div>
          {children}
        </Flex>
      </Card>
    </Col>
  );
}

/** A dry run of one way out, and the button that takes it. */
function Trial(props: ClashProps & { way: Way; change: UploadChoices }): ReactElement {
  const { upload, onChoose, way, change } = props;
  const t = useTexts();
  const isSaving = useIsSaving();
  const { data, error, isFetching, refetch } = usePreview(changed(upload, change));

  if (isFetching) return <Skeleton active title={false} paragraph={{ rows: 2 }} />;
  if (error && !isVerdict(error))
    return <FailedState error={error} onRetry={() => void refetch()} />;
  if (error && !asksOnly(error)) {
    return (
      <Typography.Text type="danger">
        {t('clash.refused', { reason: reasonOf(error) })}
      </Typography.Text>
    );
  }
  return (
    <>
      {data ? <UploadEffect result={data} /> : <span>{t('clash.asksFirst')}</span>}
      <Button
        disabled={isSaving}
        style={{ marginTop: 'auto', height: 'auto', minHeight: 32, whiteSpace: 'normal' }}
        onClick={() => onChoose(change)}
      >
        {t(`clash.${way}.choose`)}
      </Button>
    </>
  );
}

function Ways(props: ClashProps): ReactElement {
  const t = useTexts();
  const { country, choices } = props.upload;
  const [source, setSource] = useState<string>();
  return (
    <Part title={t('clash.title')}>
      <Row gutter={[12, 12]}>
        <WayCard way="source">
          <Field label={t('clash.source.label')}>
            {(id) => (
              <SourceSelect
                {...{ id, country }}
                except={choices.source ?? UNNAMED_SOURCE}
                value={source}
                onChange={setSource}
              />
            )}
          </Field>
          {source && <Trial {...props} way="source" change={{ source }} />}
        </WayCard>
        {(['supplement', 'replace'] as const).map((mode) => (
          <WayCard key={mode} way={mode}>
            <Trial {...props} way={mode} change={{ mode }} />
          </WayCard>
        ))}
      </Row>
    </Part>
  );
}

/** An overlap may lie within the file, or with rows that no replace would remove. */
function WaysIfReplaceHelps(props: ClashProps): ReactElement | null {
  const { data } = usePreview(changed(props.upload, { mode: 'replace' }));
  return data ? <Ways {...props} /> : null;
}

/** The three ways out when a file meets stored rows. None is chosen for the user. */
export function ClashOffer({ error, ...props }: RemedyProps): ReactElement | null {
  const hasStoredData = useHasStoredData(props.upload.country);
  if (!error || props.upload.choices.mode) return null;
  const codes = new Set([error.code, ...Object.keys(error.finding_counts ?? {})]);
  if (codes.has('file_already_stored') || codes.has('already_stored')) return <Ways {...props} />;
  return codes.has('strata_overlap') && hasStoredData ? <WaysIfReplaceHelps {...props} /> : null;
}
