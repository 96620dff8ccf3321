import { saveFile } from '@amc-portal/shared-sdk';
import { Dialog } from '@amc-portal/shared-sdk/ui';
import { Button } from 'antd';
import { useRef, type ReactElement } from 'react';
import { useTexts } from '../texts';

interface RecoveryCodesDialogProps {
  codes: string[];
  email: string;
  onClose: () => void;
}

export function RecoveryCodesDialog({
  codes,
  email,
  onClose,
}: RecoveryCodesDialogProps): ReactElement {
  const t = useTexts();
  const intro = useRef<HTMLParagraphElement>(null);

  function download(): void {
    const lines = [t('app.codesFile', { email, site: location.host }), '', ...codes, ''];
    saveFile(
      new Blob([lines.join('\r\n')], { type: 'text/plain' }),
      'amc-portal-recovery-codes.txt',
    );
  }

  return (
    <Dialog
      title={t('app.codesTitle')}
      width={460}
      mask={{ closable: false }}
      onCancel={onClose}
      // The dialog before this one takes the focus away as it closes.
      afterOpenChange={() => intro.current?.focus()}
      footer={
        <>
          <Button onClick={download}>{t('app.download')}</Button>
          <Button type="primary" onClick={onClose}>
            {t('app.codesSaved')}
          </Button>
        </>
      }
    >
      <p ref={intro} tabIndex={-1}>
        {t('app.codesText')}
      </p>
      <ul
        dir="ltr"
        style={{ padding: 0, listStyle: 'none', fontFamily: 'monospace', textAlign: 'center' }}
      >
        {codes.map((code) => (
          <li key={code}>{code}</li>
        ))}
      </ul>
    </Dialog>
  );
}
