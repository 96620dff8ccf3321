import { Form, type FormProps } from 'antd';
import { useId, type ReactElement, type ReactNode } from 'react';
import { useTexts } from './texts';
import { UnsavedGuard } from './UnsavedGuard';
import type { RecordFormState } from './useRecordForm';

interface RecordFormProps<Values> {
  state: RecordFormState<Values>;
  initialValues?: Partial<Values>;
  onValuesChange?: FormProps<Values>['onValuesChange'];
  /** `Form.Item`s named after the API's fields, and a submit button. */
  children: ReactNode;
}

/** A form that warns before unsaved work is left. */
export function RecordForm<Values>(props: RecordFormProps<Values>): ReactElement {
  const { state, initialValues, onValuesChange, children } = props;
  const t = useTexts();
  return (
    <Form<Values>
      form={state.form}
      name={useId()}
      layout="vertical"
      initialValues={initialValues}
      validateMessages={{ required: t('required'), whitespace: t('required') }}
      scrollToFirstError={{ focus: true }}
      onFinish={state.save}
      onValuesChange={(changed, all) => {
        state.noteChange();
        onValuesChange?.(changed, all);
      }}
    >
      {children}
      {state.isDirty && <UnsavedGuard isPaused={state.isSavingNow} />}
    </Form>
  );
}
