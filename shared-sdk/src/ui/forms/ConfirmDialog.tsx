import { Flex, Input } from 'antd';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useSingleRun } from '../actions/useSingleRun';
import { Dialog } from '../dialogs/Dialog';
import { Field } from '../layout/Field';
import { useTexts } from './texts';

interface ConfirmDialogProps {
  title: string;
  /** What will happen, and to how much. */
  children?: ReactNode;
  confirmLabel: string;
  isDestructive?: boolean;
  /** For "delete all": the user must type a word first. */
  needsTypedWord?: boolean;
  isDisabled?: boolean;
  width?: number;
  /** The dialog closes when this succeeds. It reports its own failure. */
  onConfirm: () => unknown;
  onClose: () => void;
}

/** Open for as long as it is rendered. */
export function ConfirmDialog(props: ConfirmDialogProps): ReactElement {
  const { title, children, isDestructive = true, needsTypedWord, onConfirm, onClose } = props;
  const t = useTexts();
  const [typed, setTyped] = useState('');
  const [isBusy, setIsBusy] = useState(false);
  const word = t('confirmWord');
  const isWordMissing = needsTypedWord && typed.trim().toUpperCase() !== word.toUpperCase();

  const confirm = useSingleRun(async () => {
    setIsBusy(true);
    try {
      await onConfirm();
      onClose();
    } finally {
      setIsBusy(false);
    }
  });

  return (
    <Dialog
      title={title}
      width={props.width}
      okText={props.confirmLabel}
      cancelText={t('cancel')}
      okButtonProps={{ danger: isDestructive, disabled: props.isDisabled || isWordMissing }}
      confirmLoading={isBusy}
      onOk={confirm}
      onCancel={onClose}
    >
      <Flex vertical gap={12}>
        {children && <div>{children}</div>}
        {needsTypedWord && (
          <Field label={t('typeToConfirm', { word })}>
            {(id) => (
              <Input
                id={id}
                autoComplete="off"
                onChange={(event) => setTyped(event.target.value)}
              />
            )}
          </Field>
        )}
      </Flex>
    </Dialog>
  );
}
