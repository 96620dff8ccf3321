import { describeFailure, toast, useApiMutation } from '@amc-portal/shared-sdk';
import { FilePicker, FindingsTable, Section } from '@amc-portal/shared-sdk/ui';
import { Alert, Button } from 'antd';
import { useId, useState, type ReactElement } from 'react';
import { useTexts } from './texts';

const CALL = 'POST sources/activity-upload/';

/** A chosen file is tried first, and stored only on the user's word. */
export function ActivityUpload({ country }: { country: string }): ReactElement {
  const t = useTexts();
  const id = useId();
  const [file, setFile] = useState<File>();
  const trial = useApiMutation(CALL, { isSilent: true });
  const store = useApiMutation(CALL, { isSilent: true, invalidates: 'figures' });
  const failure = store.error ?? trial.error;
  const preview = trial.data?.data;

  function choose(activity_file: File): void {
    setFile(activity_file);
    store.reset();
    trial.mutate({ form: { country, activity_file, dry_run: true } });
  }

  function finish({ message }: { message: string }): void {
    toast.success(message);
    setFile(undefined);
    trial.reset();
  }

  return (
    <Section title={t('upload.title')} description={t('upload.columns')}>
      <FilePicker
        id={id}
        file={file}
        extensions={['.xlsx', '.xls', '.ods', '.csv']}
        hint={t('upload.hint')}
        disabled={trial.isPending || store.isPending}
        onChange={choose}
        onRefuse={() => {
          setFile(undefined);
          store.reset();
          trial.reset();
        }}
      />
      {failure && <Alert type="error" showIcon title={describeFailure(failure)} />}
      <FindingsTable report={failure ?? preview ?? {}} />
      {file && preview && (
        <>
          <Alert
            type={preview.replaced > 0 ? 'warning' : 'info'}
            showIcon
            title={t('upload.preview', preview)}
          />
          <Button
            type="primary"
            style={{ alignSelf: 'flex-start' }}
            loading={store.isPending}
            onClick={() =>
              store.mutate({ form: { country, activity_file: file } }, { onSuccess: finish })
            }
          >
            {t('upload.store')}
          </Button>
        </>
      )}
    </Section>
  );
}
