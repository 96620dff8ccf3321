import type { TableInspection, TableMapping } from '@amc-portal/shared-sdk/contract';
import { QueryStates, useSingleRun } from '@amc-portal/shared-sdk/ui';
import { Button, Flex } from 'antd';
import { useState, type ReactElement } from 'react';
import { ASK_AGAIN, isReaderQuestion } from '../batch-upload/answers';
import type { Upload, UploadChoices } from '../batch-upload/api';
import { LabelReview } from '../labels/LabelReview';
import { useReferenceTables } from '../products/api';
import { inspect, useInspection, useMappingCheck, type TablePlace } from './api';
import { refiltered, withScope } from './editMapping';
import { MappingFacts } from './MappingFacts';
import { MappingStep } from './MappingStep';
import { misfitsOf } from './misfits';
import { Step } from './Step';
import { useTexts } from './texts';

export type AssistantStep = 'mapping' | 'labels';

export interface TableAssistantProps {
  upload: Upload;
  firstStep: AssistantStep;
  onChoose: (change: UploadChoices) => void;
  /** With the mapping, if the user has confirmed one. */
  onDone: (mapping: TableMapping | undefined) => void;
}

const NO_MAPPING: TableMapping = { columns: {}, constants: {} };

/** Leads a file whose headers are not ours to the preview: first its columns, then its labels. */
export function TableAssistant(props: TableAssistantProps): ReactElement {
  const { upload, firstStep, onChoose, onDone } = props;
  const t = useTexts();
  const [step, setStep] = useState(firstStep);
  const [place, setPlace] = useState<TablePlace>();
  const [draft, setDraft] = useState<TableMapping>();
  const query = useInspection(upload, place);
  const check = useMappingCheck(upload);
  const tables = useReferenceTables();
  const mapping = draft ?? withScope(query.data?.mapping ?? NO_MAPPING, upload.choices);

  const confirm = useSingleRun(async () => {
    const checked = await check.mutateAsync(mapping);
    if (checked.missing.length > 0 || misfitsOf(checked).length > 0) return;
    // The questions come first, since an answer may drop the lines of a new label.
    if (checked.findings.some(isReaderQuestion)) return setStep('mapping');
    if (checked.unknown_labels.length > 0) setStep('labels');
    else onDone(mapping);
  });

  /** A filter goes before an answer about its column, which must not seem to hold any more. */
  function edit(next: TableMapping): void {
    setDraft(next);
    const columns = refiltered(mapping.filters, next.filters);
    const overruled = Object.entries(upload.choices.answers ?? {})
      .filter(([, { question }]) => columns.some((column) => column === question?.column))
      .map(([key]) => [key, { reply: ASK_AGAIN }] as const);
    if (overruled.length > 0) onChoose({ answers: Object.fromEntries(overruled) });
  }

  function lookAgain(next: TablePlace | undefined): void {
    setPlace(next);
    setDraft(undefined);
    check.reset();
  }

  function renderLabels(inspection: TableInspection): ReactElement {
    return (
      <Step key="labels" title={t('labels.title')} text={t('labels.text')}>
        <Flex wrap align="center" justify="space-between" gap={12}>
          <MappingFacts mapping={mapping} />
          <Button onClick={() => setStep('mapping')}>{t('change')}</Button>
        </Flex>
        <QueryStates query={tables}>
          {(loaded) => (
            <LabelReview
              country={upload.country}
              inspection={inspection}
              countsUnits={
                !mapping.columns.UNIT && (mapping.quantity_unit ?? 'packages') !== 'packages'
              }
              tables={loaded}
              readAgain={async () => (await inspect(upload, check.variables)).unknown_labels}
              onDone={() => onDone(check.variables)}
            />
          )}
        </QueryStates>
      </Step>
    );
  }

  /** A sheet, row or encoding that cannot be read must not be a dead end. */
  function goBack(): void {
    setPlace(undefined);
    onChoose({ encoding: undefined });
  }

  return (
    <QueryStates query={place ? { ...query, refetch: goBack } : query}>
      {(inspection) => {
        const latest = check.data ?? inspection;
        if (step === 'labels' && latest.unknown_labels.length > 0) return renderLabels(latest);
        return (
          <MappingStep
            {...{ upload, inspection, mapping, onChoose }}
            checked={check.data}
            error={check.error}
            isBusy={query.isFetching || check.isPending}
            onPlace={lookAgain}
            onEncoding={(encoding) => {
              onChoose({ encoding });
              // The headers may read differently, so a mapping by the old ones is of no use.
              lookAgain({});
            }}
            onChange={edit}
            onContinue={confirm}
          />
        );
      }}
    </QueryStates>
  );
}
