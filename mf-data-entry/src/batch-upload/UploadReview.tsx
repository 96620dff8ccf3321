import { Alert, Button } from 'antd';
import { useState, type ReactElement } from 'react';
import type { Upload, UploadChoices } from './api';
import { Preview } from './Preview';
import { useTexts } from './texts';
import { useUploadScope } from './useUploadScope';

/** One file for one country, with the choices that the user makes while previewing it. */
export function UploadReview({ country, file }: Omit<Upload, 'choices'>): ReactElement {
  const t = useTexts();
  const [choices, setChoices] = useState<UploadChoices>({});
  const [isCancelled, setIsCancelled] = useState(false);
  const { scope, changeScope } = useUploadScope();

  function choose({ sector, level, ...forThisFile }: UploadChoices): void {
    if (sector) changeScope({ sector });
    if (level) changeScope({ level });
    setChoices({ ...choices, ...forThisFile });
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
    <Preview
      upload={{ country, file, choices: { ...scope, ...choices } }}
      onChoose={choose}
      onCancel={() => setIsCancelled(true)}
    />
  );
}
