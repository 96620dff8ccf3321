import type { TableInspection, TableMapping } from '@amc-portal/shared-sdk/contract';
import { QueryStates, useSingleRun } from '@amc-portal/shared-sdk/ui';
import { Button, Flex } from 'antd';
import { useState, type ReactElement } from 'react';
import type { Upload } from '../batch-upload/api';
import { LabelReview } from '../labels/LabelReview';
import { useReferenceTables } from '../products/api';
import { useInspection, useMappingCheck, type TablePlace } from './api';
import { withScope } from './editMapping';
import { MappingFacts } from './MappingFacts';
import { MappingStep } from './MappingStep';
import { misfitsOf } from './misfits';
import { Step } from './Step';
import { useTexts } from './texts';

export type AssistantStep = 'mapping' | 'labels';

export interface TableAssistantProps {
  upload: Upload;
  firstStep: AssistantStep;
  /** With the mapping, if the user has confirmed one. */
  onDone: (mapping: TableMapping | undefined) => void;
}

const NO_MAPPING: TableMapping = { columns: {}, constants: {} };

/** Leads a file whose headers are not ours to the preview: first its columns, then its labels. */
export function TableAssistant({ upload, firstStep, onDone }: TableAssistantProps): ReactElement {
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
    if (checked.unknown_labels.length > 0) setStep('labels');
    else onDone(mapping);
  });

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
              countsUnits={mapping.quantity_unit === 'units'}
              tables={loaded}
              onDone={() => onDone(check.variables)}
            />
          )}
        </QueryStates>
      </Step>
    );
  }

  return (
    // A sheet or row that cannot be read must not be a dead end.
    <QueryStates query={place ? { ...query, refetch: () => setPlace(undefined) } : query}>
      {(inspection) => {
        const latest = check.data ?? inspection;
        if (step === 'labels' && latest.unknown_labels.length > 0) return renderLabels(latest);
        return (
          <MappingStep
            {...{ inspection, mapping }}
            checked={check.data}
            error={check.error}
            isBusy={query.isFetching || check.isPending}
            onPlace={(next) => {
              setPlace(next);
              setDraft(undefined);
              check.reset();
            }}
            onChange={setDraft}
            onContinue={confirm}
          />
        );
      }}
    </QueryStates>
  );
}
