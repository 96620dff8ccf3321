import { ApiFailure, describeFailure } from '@amc-portal/shared-sdk';
import { Alert, Button, Form } from '@amc-portal/shared-sdk/controls';
import { useId, useRef, useState, type ReactElement, type ReactNode } from 'react';

interface AuthFormProps<Values> {
  submitLabel: string;
  onSubmit: (values: Values) => Promise<unknown>;
  /** `Form.Item`s named after the API's fields. */
  children: ReactNode;
}

/** The form of a signed-out page. The kit's `RecordForm` would bring the whole of antd with it. */
export function AuthForm<Values extends object>(props: AuthFormProps<Values>): ReactElement {
  const { submitLabel, onSubmit, children } = props;
  const [form] = Form.useForm();
  const [refusal, setRefusal] = useState<string>();
  const [isSending, setIsSending] = useState(false);
  const isSendingNow = useRef(false);

  function showFailure(error: unknown, values: Values): void {
    const fields = Object.entries((error instanceof ApiFailure && error.errors) || {})
      .filter(([name]) => name in values)
      .map(([name, errors]) => ({ name, errors }));
    form.setFields(fields);
    if (fields[0]) form.focusField(fields[0].name);
    else setRefusal(describeFailure(error));
  }

  async function submit(values: Values): Promise<void> {
    if (isSendingNow.current) return;
    isSendingNow.current = true;
    setIsSending(true);
    setRefusal(undefined);
    await onSubmit(values).catch((error: unknown) => showFailure(error, values));
    isSendingNow.current = false;
    setIsSending(false);
  }

  return (
    <Form
      form={form}
      name={useId()}
      layout="vertical"
      size="large"
      requiredMark={false}
      noValidate
      scrollToFirstError={{ focus: true }}
      onFinish={(values: Values) => void submit(values)}
    >
      {refusal && <Alert type="error" showIcon title={refusal} style={{ marginBlockEnd: 20 }} />}
      {children}
      <Button type="primary" htmlType="submit" block loading={isSending}>
        {submitLabel}
      </Button>
    </Form>
  );
}
