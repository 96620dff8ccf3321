import { CheckCircleFilled } from '@ant-design/icons';
import { Button, Flex, Modal } from 'antd';
import { useState, type ReactElement } from 'react';
import { useTexts } from '../texts';

interface CodeSentDialogProps {
  email: string;
  onClosed: () => void;
}

export function CodeSentDialog({ email, onClosed }: CodeSentDialogProps): ReactElement {
  const t = useTexts();
  const [isOpen, setIsOpen] = useState(true);
  const close = (): void => setIsOpen(false);
  return (
    <Modal
      open={isOpen}
      centered
      width={420}
      title={
        <Flex gap={8}>
          <CheckCircleFilled aria-hidden style={{ color: 'var(--ant-color-success)' }} />
          {t('code.sentTitle')}
        </Flex>
      }
      footer={
        <Button type="primary" onClick={close}>
          {t('code.sentClose')}
        </Button>
      }
      onCancel={close}
      afterClose={onClosed}
    >
      {t('code.sentText', { email })}
    </Modal>
  );
}
