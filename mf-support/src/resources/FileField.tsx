import { FilePicker } from '@amc-portal/shared-sdk/ui';
import { Button, Flex, Form } from 'antd';
import { useState, type ReactElement } from 'react';
import { useTexts } from '../texts';

type Choice = File | 'refused' | undefined;

interface FileInputProps {
  hint: string;
  /** The form gives these. */
  id?: string;
  value?: Choice;
  onChange?: (choice: Choice) => void;
}

function FileInput({ id = '', value, onChange, hint }: FileInputProps): ReactElement {
  const t = useTexts();
  // A new picker shows no refusal.
  const [round, setRound] = useState(0);

  function leaveOut(): void {
    setRound(round + 1);
    onChange?.(undefined);
  }

  return (
    <Flex vertical gap={8}>
      <FilePicker
        key={round}
        id={id}
        file={value === 'refused' ? undefined : value}
        extensions={[]}
        hint={hint}
        onChange={(file) => onChange?.(file)}
        onRefuse={() => onChange?.('refused')}
      />
      {value && (
        <Button style={{ alignSelf: 'flex-start' }} onClick={leaveOut}>
          {t('resources.leaveOut')}
        </Button>
      )}
    </Flex>
  );
}

/** A document's file is optional, but one that was refused stops the save. */
export function FileField({ hint }: { hint: string }): ReactElement {
  const t = useTexts();
  const validator = (_rule: unknown, choice: Choice): Promise<void> =>
    choice === 'refused' ? Promise.reject(new Error(t('resources.refused'))) : Promise.resolve();
  return (
    <Form.Item name="file" label={t('resources.file')} rules={[{ validator }]}>
      <FileInput hint={hint} />
    </Form.Item>
  );
}
