import type { AuthenticatorKey } from '@amc-portal/shared-sdk/contract';
import { FormDialog } from '@amc-portal/shared-sdk/ui';
import { Flex, QRCode, Typography } from 'antd';
import type { ReactElement } from 'react';
import { CodeField } from '../code/CodeField';
import { useTexts } from '../texts';

interface KeyDialogProps {
  appKey: AuthenticatorKey;
  onConfirm: (otp: string) => Promise<void>;
  onClose: () => void;
}

export function KeyDialog({ appKey, onConfirm, onClose }: KeyDialogProps): ReactElement {
  const t = useTexts();
  const { key, uri } = appKey;
  return (
    <FormDialog<{ otp: string }>
      title={t('app.keyTitle')}
      saveLabel={t('profile.turnOn')}
      width={460}
      onSave={({ otp }) => onConfirm(otp)}
      onClose={onClose}
    >
      <Flex vertical gap={12} style={{ marginBlockEnd: 12 }}>
        <div>{t('app.scan')}</div>
        <QRCode
          type="svg"
          value={uri}
          size={220}
          color="#000"
          bgColor="#fff"
          aria-label={t('app.qrCode')}
          style={{ alignSelf: 'center' }}
        />
        <div>{t('app.typeKey')}</div>
        <Typography.Text
          dir="ltr"
          copyable={{ text: key }}
          style={{ fontFamily: 'monospace', textAlign: 'center' }}
        >
          {key.replace(/.{4}(?!$)/g, '$& ')}
        </Typography.Text>
        <div>{t('app.enterCode')}</div>
      </Flex>
      <CodeField autoFocus={false} />
    </FormDialog>
  );
}
