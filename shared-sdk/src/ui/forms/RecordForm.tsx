import { Form, type FormProps } from 'antd';
import { useId, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { FormConflict, type FieldWords } from '../conflicts/FormConflict';
import { useTexts } from './texts';
import { UnsavedGuard } from './UnsavedGuard';
import type { RecordFormState } from './useRecordForm';

interface RecordFormProps<Values> {
  state: RecordFormState<Values>;
  initialValues?: Partial<Values>;
  /** How `initialValues` read, for when someone else has changed them. */
  words?: FieldWords;
  onValuesChange?: FormProps<Values>['onValuesChange'];
  /** `Form.Item`s named after the API's fields, and a submit button. */
  children: ReactNode;
}

/** A form that warns before unsaved work is left. */
export function RecordForm<Values>(props: RecordFormProps<Values>): ReactElement {
  const { state, initialValues, onValuesChange, children } = props;
  const t = useTexts();
  const name = useId();
  const place = useRef<HTMLDivElement>(null);
  // The values that the last save started from, which `initialValues` leaves after a conflict.
  const [opened, setOpened] = useState(initialValues);
  const [wasSaving, setWasSaving] = useState(false);
  if (state.isSaving !== wasSaving) {
    setWasSaving(state.isSaving);
    if (state.isSaving) setOpened(initialValues);
  }

  function showTaken(): void {
    state.endConflict();
    place.current?.focus();
  }

  return (
    <Form<Values>
      form={state.form}
      name={name}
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
      <div ref={place} tabIndex={-1} style={{ outline: 'none' }}>
        {state.hasConflict && (
          <FormConflict
            form={state.form}
            formName={name}
            opened={opened ?? {}}
            stored={initialValues ?? {}}
            words={props.words}
            onTaken={showTaken}
          />
        )}
      </div>
      {children}
      {state.isDirty && <UnsavedGuard isPaused={state.isSavingNow} />}
    </Form>
  );
}
