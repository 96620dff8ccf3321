import type { TableMapping } from '@amc-portal/shared-sdk/contract';
import { Alert, Button, Typography } from 'antd';
import { useEffect, useState, type ReactElement } from 'react';
import { withScope } from '../mapping/editMapping';
import { LazyTableAssistant } from '../mapping/LazyTableAssistant';
import type { AssistantStep } from '../mapping/TableAssistant';
import { lacksAnEnd } from '../sources/MonthRangeInput';
import type { Upload, UploadChoices } from './api';
import { HeldFile } from './HeldFile';
import { Preview } from './Preview';
import { Sending } from './Sending';
import { useTexts } from './texts';
import { useUploadScope } from './useUploadScope';

interface UploadReviewProps extends Omit<Upload, 'held'> {
  /** The server's id of a file that a supplier sent. */
  waitingId?: string;
  onChoose: (change: UploadChoices) => void;
}

/** One file for one country, with the choices that the user makes while previewing it. */
export function UploadReview({
  country,
  file,
  choices,
  waitingId,
  onChoose,
}: UploadReviewProps): ReactElement {
  const t = useTexts();
  const [isCancelled, setIsCancelled] = useState(false);
  const [step, setStep] = useState<AssistantStep>();
  const { scope, changeScope } = useUploadScope();
  const [given, setGiven] = useState<TableMapping>();
  const [sent, setSent] = useState<number>();
  const [held] = useState(() => new HeldFile(file, country, setSent, waitingId));
  useEffect(() => () => held.cancel(), [held]);
  const mapping = given && JSON.stringify(withScope(given, scope));
  const upload = { country, file, held, choices: { ...scope, ...choices, mapping } };

  function choose({ sector, level, ...forThisFile }: UploadChoices): void {
    if (sector) changeScope({ sector });
    if (level) changeScope({ level });
    onChoose(forThisFile);
  }

  function leaveAssistant(confirmed: TableMapping | undefined): void {
    setStep(undefined);
    if (!confirmed) return;
    // The mapping says the sector and level, and fixes were for the rows as they were read before.
    changeScope({ sector: undefined, level: undefined });
    setGiven(confirmed);
    onChoose({ fixes: undefined });
  }

  function cancel(): void {
    held.cancel();
    setIsCancelled(true);
  }

  function renderStep(): ReactElement {
    if (step) {
      return (
        <LazyTableAssistant
          upload={upload}
          firstStep={step}
          onChoose={choose}
          onDone={leaveAssistant}
        />
      );
    }
    if (lacksAnEnd(choices.months)) {
      return (
        <Typography.Text type="secondary" role="status">
          {t('preview.needsMonths')}
        </Typography.Text>
      );
    }
    return (
      <Preview
        upload={upload}
        isSending={sent !== undefined}
        onChoose={choose}
        onAssist={setStep}
        onCancel={cancel}
      />
    );
  }

  if (isCancelled) {
    return (
      <Alert
        type="info"
        showIcon
        title={t('preview.cancelled')}
        action={
          <Button autoFocus onClick={() => setIsCancelled(false)}>
            {t('preview.again')}
          </Button>
        }
      />
    );
  }
  return (
    <>
      {sent !== undefined && <Sending name={file.name} share={sent} onCancel={cancel} />}
      {renderStep()}
    </>
  );
}
