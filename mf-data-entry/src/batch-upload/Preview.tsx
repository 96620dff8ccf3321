import type { ApiFailure } from '@amc-portal/shared-sdk';
import type { Finding } from '@amc-portal/shared-sdk/contract';
import { JobProgress, useJobId } from '@amc-portal/shared-sdk/ui';
import { Alert, Button, Flex, Spin, Typography } from 'antd';
import { useEffect, type ReactElement } from 'react';
import { FileLinesGrid } from '../lines/LinesGrid';
import { ReconciliationTable } from '../lines/ReconciliationTable';
import type { AssistantStep } from '../mapping/TableAssistant';
import { LazyWarnings } from '../warnings/LazyWarnings';
import { usePendingDismissals } from '../warnings/usePendingDismissals';
import { useSourceChoices } from '../sources/api';
import { isReaderQuestion } from './answers';
import { useIsSaving, usePreview, type Upload, type UploadChoices } from './api';
import { ConfirmUpload } from './ConfirmUpload';
import { FileAsRead } from './FileAsRead';
import { FileSources } from './FileSources';
import { Findings } from './Findings';
import { MappingNotice } from './MappingNotice';
import { Part } from './Part';
import { PopulationChanges } from './PopulationChanges';
import { PreviewTotals } from './PreviewTotals';
import { Refusal } from './Refusal';
import { ClashOffer } from './remedies/ClashOffer';
import { IndexOffer } from './remedies/IndexOffer';
import { PopulationOffer } from './remedies/PopulationOffer';
import { asksOnly, Questions, SourceQuestion } from './remedies/Questions';
import { ReaderQuestions } from './remedies/ReaderQuestions';
import { ReadingChoices } from './remedies/ReadingChoices';
import { ModeNotice } from './remedies/ModeNotice';
import { useTexts } from './texts';
import { WholeYears } from './WholeYears';

const NO_FINDINGS: Finding[] = [];

/** The refusals that a step of the table assistant mends. */
function stepFor(refusal: ApiFailure | null): AssistantStep | undefined {
  if (refusal?.needs_mapping) return 'mapping';
  // An answer may drop the lines of a new label.
  if (refusal?.findings?.some(isReaderQuestion)) return undefined;
  return refusal?.code === 'labels_unknown' ? 'labels' : undefined;
}

interface PreviewProps {
  upload: Upload;
  /** The file is on its way, and its progress is shown. */
  isSending: boolean;
  onChoose: (change: UploadChoices) => void;
  onAssist: (step: AssistantStep) => void;
  onCancel: () => void;
}

export function Preview(props: PreviewProps): ReactElement {
  const { upload, onChoose } = props;
  const jobId = useJobId();
  const query = usePreview(upload, jobId);
  const isSaving = useIsSaving();
  // The questions stay while the file is checked again, and so does the focus.
  return (
    <>
      <ReaderQuestions
        findings={query.isFetching ? undefined : (query.error?.findings ?? NO_FINDINGS)}
        answers={upload.choices.answers}
        disabled={isSaving}
        onChoose={onChoose}
      />
      <Outcome {...props} query={query} jobId={jobId} />
    </>
  );
}

function Outcome(
  props: PreviewProps & { query: ReturnType<typeof usePreview>; jobId: string },
): ReactElement | null {
  const { upload, isSending, onChoose, onAssist, onCancel } = props;
  const t = useTexts();
  const { data: result, error, isFetching, refetch } = props.query;
  const sources = useSourceChoices(upload.country);
  const previewAgain = (): void => void refetch();
  const dismissals = usePendingDismissals(result?.warnings);
  const step = isFetching ? undefined : stepFor(error);
  useEffect(() => {
    if (step) onAssist(step);
  }, [step, onAssist]);

  if (isFetching || sources.isPending || step || !(error ?? result)) {
    if (isSending) return null;
    return (
      <Flex wrap align="center" gap={16}>
        <Spin aria-hidden />
        <Typography.Text role="status">
          {t('preview.checking', { name: upload.file.name })}
        </Typography.Text>
        <JobProgress jobId={props.jobId} />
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
  if (error && asksOnly(error)) {
    return (
      <>
        {remedies}
        <FileAsRead {...remedy} />
      </>
    );
  }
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
        <FileAsRead {...remedy} />
      </Refusal>
    );
  }
  // Where the list has failed, the country may well have named sources.
  const hasNamedSources = sources.data?.results.some(({ name }) => name !== '') ?? true;
  // In an extract, an empty name is itself the answer: the unnamed source.
  const hasUnnamedLines = !result.is_extract && result.sources.some(({ name }) => name === '');
  if (hasNamedSources && hasUnnamedLines && !upload.choices.source) {
    return <SourceQuestion {...remedy} />;
  }
  return (
    <>
      {result.is_example && <Alert type="info" showIcon title={t('preview.example')} />}
      {remedies}
      {result.index_in_file !== null && !upload.held.isWaiting && (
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
      <Part title={t('preview.lines')}>
        <ReconciliationTable
          reconciliation={result.reconciliation}
          renderLines={(part) => <FileLinesGrid upload={upload} part={part} />}
        />
        <FileAsRead {...remedy} />
      </Part>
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
