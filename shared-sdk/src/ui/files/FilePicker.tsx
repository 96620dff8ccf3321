import { useFormat } from '../../index';
import { FileDoneOutlined, InboxOutlined } from '@ant-design/icons';
import { Alert, Button, Flex, theme, Typography } from 'antd';
import { useRef, useState, type DragEvent, type ReactElement } from 'react';
import { LIMITS, MIB } from '../../contract/limits';
import { useTexts } from '../texts';

interface FilePickerProps {
  id: string;
  file: File | undefined;
  onChange: (file: File) => void;
  /** The user meant to replace `file`, so the form must not go on with it. */
  onRefuse?: () => void;
  /** Narrows the system's dialog only. The server judges a file by its content. */
  extensions: string[];
  hint: string;
  maxBytes?: number;
  disabled?: boolean;
}

export function FilePicker(props: FilePickerProps): ReactElement {
  const { id, file, onChange, extensions, hint, maxBytes = LIMITS.fileBytes, disabled } = props;
  const t = useTexts();
  const format = useFormat();
  const { token } = theme.useToken();
  const input = useRef<HTMLInputElement>(null);
  const [isDraggedOver, setIsDraggedOver] = useState(false);
  const [refusal, setRefusal] = useState<string>();
  const limit = format.number(maxBytes / MIB);

  function refuse(reason: string): void {
    setRefusal(reason);
    props.onRefuse?.();
  }

  function take([picked, ...others]: File[]): void {
    if (!picked || disabled) return;
    if (others.length > 0) return refuse(t('file.onlyOne'));
    if (picked.size > maxBytes) return refuse(t('file.tooLarge', { name: picked.name, limit }));
    if (picked.size === 0) return refuse(t('file.empty', { name: picked.name }));
    setRefusal(undefined);
    onChange(picked);
  }

  function handleDrag(event: DragEvent): void {
    event.preventDefault();
    setIsDraggedOver(event.type === 'dragover');
    if (event.type === 'drop') take([...event.dataTransfer.files]);
  }

  const Icon = file ? FileDoneOutlined : InboxOutlined;
  return (
    <Flex vertical gap={8}>
      <Flex
        wrap
        align="center"
        gap={16}
        onDragOver={handleDrag}
        onDragLeave={handleDrag}
        onDrop={handleDrag}
        style={{
          padding: file ? 16 : '32px 16px',
          borderRadius: token.borderRadiusLG,
          border: `1px dashed ${isDraggedOver ? token.colorPrimary : token.colorTextTertiary}`,
          background: isDraggedOver ? token.controlItemBgActive : token.colorFillQuaternary,
        }}
      >
        <Icon aria-hidden style={{ fontSize: 32, color: token.colorPrimary }} />
        <Flex vertical style={{ flex: '1 1 180px', overflowWrap: 'anywhere' }}>
          <Typography.Text strong>{file?.name ?? t('file.drop')}</Typography.Text>
          <Typography.Text type="secondary">{t('file.hint', { hint, limit })}</Typography.Text>
        </Flex>
        <Button disabled={disabled} onClick={() => input.current?.click()}>
          {t(file ? 'file.chooseAnother' : 'file.choose')}
        </Button>
        <input
          ref={input}
          id={id}
          type="file"
          // Inside a form, antd's styles would show an input that is merely `hidden`.
          style={{ display: 'none' }}
          accept={extensions.join(',')}
          disabled={disabled}
          onChange={({ target }) => {
            take([...(target.files ?? [])]);
            // Lets the user pick the same file again once they have corrected it.
            target.value = '';
          }}
        />
      </Flex>
      {refusal && <Alert type="error" showIcon title={refusal} />}
    </Flex>
  );
}
