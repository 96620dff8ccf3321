import type { ApiFailure } from '@amc-portal/shared-sdk';
import { Alert, Button, Flex, Spin, Typography } from 'antd';
import { useEffect, type ReactElement } from 'react';
import type { AssistantStep } from '../mapping/TableAssistant';
import { LazyWarnings } from '../warnings/LazyWarnings';
import { usePendingDismissals } from '../warnings/usePendingDismissals';
import { useSourceChoices } from '../sources/api';
import { usePreview, type Upload, type UploadChoices } from './api';
import { ConfirmUpload } from './ConfirmUpload';
import { FileSources } from './FileSources';
import { Findings } from './Findings';
import { MappingNotice } from './MappingNotice';
import { PopulationChanges } from './PopulationChanges';
import { PreviewTotals } from './PreviewTotals';
import { Refusal } from './Refusal';
import { ClashOffer } from './remedies/ClashOffer';
import { IndexOffer } from './remedies/IndexOffer';
import { PopulationOffer } from './remedies/PopulationOffer';
import { asksOnly, Questions, SourceQuestion } from './remedies/Questions';
import { ReadingChoices } from './remedies/ReadingChoices';
import { ModeNotice } from './remedies/ModeNotice';
import { useTexts } from './texts';
import { WholeYears } from './WholeYears';

/** The refusals that a step of the table assistant mends. */
function stepFor(refusal: ApiFailure | null): AssistantStep | undefined {
  if (refusal?.needs_mapping) return 'mapping';
  return refusal?.code === 'labels_unknown' ? 'labels' : undefined;
}

interface PreviewProps {
  upload: Upload;
  onChoose: (change: UploadChoices) => void;
  onAssist: (step: AssistantStep) => void;
  onCancel: () => void;
}

export function Preview({ upload, onChoose, onAssist, onCancel }: PreviewProps): ReactElement {
  const t = useTexts();
  const { data: result, error, isFetching, refetch } = usePreview(upload);
  const sources = useSourceChoices(upload.country);
  const previewAgain = (): void => void refetch();
  const dismissals = usePendingDismissals(result?.warnings);
  const step = isFetching ? undefined : stepFor(error);
  useEffect(() => {
    if (step) onAssist(step);
  }, [step, onAssist]);

  if (isFetching || sources.isPending || step || !(error ?? result)) {
    return (
      <Flex wrap align="center" gap={16}>
        <Spin aria-hidden />
        <Typography.Text role="status">
          {t('preview.checking', { name: upload.file.name })}
        </Typography.Text>
        <Button onClick={onCancel}>{t('preview.cancel')}</Button>
      </Flex>
    );
  }
  const remedy = { upload, onChoose, result: error ? undefined : result, error };
  const remedies = (
    <>
      <MappingNotice {...remedy} onChange={() => onAssist('mapping')} />
      <ReadingChoices {...remedy} />
      <Questions {...remedy} />
      <ClashOffer {...remedy} />
      <ModeNotice {...remedy} />
    </>
  );
  if (error && asksOnly(error)) return remedies;
  if (error || !result) {
    return (
      <Refusal error={error} onRetry={previewAgain}>
        {remedies}
        {upload.choices.fixes && (
          <LazyWarnings>
            {({ TakeBackFixes }) => <TakeBackFixes onChoose={onChoose} />}
          </LazyWarnings>
        )}
        {error && <Findings upload={upload} report={error} />}
      </Refusal>
    );
  }
  // Where the list has failed, the country may well have named sources.
  const hasNamedSources = sources.data?.results.some(({ name }) => name !== '') ?? true;
  const hasUnnamedLines = result.sources.some(({ name }) => name === '');
  if (hasNamedSources && hasUnnamedLines && !upload.choices.source) {
    return <SourceQuestion {...remedy} />;
  }
  return (
    <>
      {result.is_example && <Alert type="info" showIcon title={t('preview.example')} />}
      {remedies}
      {result.index_in_file !== null && (
        <IndexOffer
          file={upload.file}
          year={result.index_in_file}
          leftOut={result.left_out}
          onImported={previewAgain}
        />
      )}
      {result.years_without_population.length > 0 && (
        <PopulationOffer
          country={upload.country}
          years={result.years_without_population}
          isExample={result.is_example}
          onSaved={previewAgain}
        />
      )}
      <FileSources result={result} />
      <PreviewTotals totals={result.totals} />
      <WholeYears totals={result.totals} />
      {Boolean(result.warnings?.length || result.fixes?.length) && (
        <LazyWarnings>
          {({ PreviewWarnings }) => (
            <PreviewWarnings report={result} dismissals={dismissals} onChoose={onChoose} />
          )}
        </LazyWarnings>
      )}
      <PopulationChanges changes={result.population_changes} />
      <Findings upload={upload} report={result} />
      <ConfirmUpload
        upload={{ ...upload, choices: { ...upload.choices, dismissals: dismissals.field } }}
        result={result}
        onOutdated={previewAgain}
      />
    </>
  );
}
