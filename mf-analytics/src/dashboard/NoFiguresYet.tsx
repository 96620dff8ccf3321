import { EmptyState, useCountryChoice, useCountryName } from '@amc-portal/shared-sdk/ui';
import { DownloadOutlined } from '@ant-design/icons';
import { Alert, Button, Card } from 'antd';
import type { ReactElement } from 'react';
import { useExampleDownload } from './api';
import { useTexts } from './texts';
import { UploadButton, useCanUpload } from './UploadButton';

// Nobody reports for Antarctica, so invented rows never mix with real ones there.
export const EXAMPLE_COUNTRY = 'ATA';

export function NoFiguresYet({ country }: { country: string | undefined }): ReactElement {
  const t = useTexts();
  const name = useCountryName(country);
  const { isFixed } = useCountryChoice(country);
  const canUpload = useCanUpload();
  const example = useExampleDownload();
  const exampleCountry = isFixed ? country : EXAMPLE_COUNTRY;
  const title = country ? t('empty.titleFor', { country: name }) : t('empty.title');

  if (!canUpload || !exampleCountry) {
    return (
      <Card>
        <EmptyState title={title} description={t('empty.othersUpload')} />
      </Card>
    );
  }
  return (
    <Card>
      <EmptyState
        title={title}
        description={t('empty.description')}
        actions={
          <>
            <UploadButton country={example.isSuccess ? exampleCountry : country}>
              {t(example.isSuccess ? 'empty.uploadExample' : 'upload')}
            </UploadButton>
            <Button
              icon={<DownloadOutlined aria-hidden />}
              loading={example.isPending}
              onClick={() => example.mutate(exampleCountry)}
            >
              {t('empty.downloadExample')}
            </Button>
          </>
        }
      />
      {example.isSuccess && (
        <Alert
          type="info"
          showIcon
          title={isFixed ? t('empty.exampleOwn', { country: name }) : t('empty.exampleApart')}
          style={{ maxWidth: 560, margin: '0 auto' }}
        />
      )}
    </Card>
  );
}
