import { DownloadOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import type { ReactElement } from 'react';
import { saveOriginal } from './api';
import { useTexts } from './texts';

export function OriginalFile({ uploadId, name }: { uploadId: number; name: string }): ReactElement {
  const t = useTexts();
  return (
    <Button
      type="link"
      size="small"
      icon={<DownloadOutlined aria-hidden />}
      aria-label={t('downloadFile', { name })}
      onClick={() => saveOriginal(uploadId)}
      style={{
        padding: 0,
        height: 'auto',
        minHeight: 24,
        whiteSpace: 'normal',
        overflowWrap: 'anywhere',
        textAlign: 'start',
      }}
    >
      {name}
    </Button>
  );
}
