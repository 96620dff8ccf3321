import { describeFailure } from '@amc-portal/shared-sdk';
import { DownloadOutlined } from '@ant-design/icons';
import { Alert, Button, Flex } from 'antd';
import type { ReactElement } from 'react';
import type { Download } from './api';

interface DownloadButtonProps {
  download: Download;
  disabled?: boolean;
  children: string;
}

/** With the reason why its last try gave no file. */
export function DownloadButton({
  download,
  disabled,
  children,
}: DownloadButtonProps): ReactElement {
  return (
    <Flex vertical gap={8} align="flex-start">
      {download.failure && (
        <Alert type="error" showIcon title={describeFailure(download.failure)} />
      )}
      <Button
        type="primary"
        icon={<DownloadOutlined aria-hidden />}
        loading={download.isRunning}
        disabled={disabled}
        onClick={() => download.start()}
        style={{ height: 'auto', minHeight: 32, whiteSpace: 'normal' }}
      >
        {children}
      </Button>
    </Flex>
  );
}
