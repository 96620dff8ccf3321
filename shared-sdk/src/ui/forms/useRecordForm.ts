import { Form, type FormInstance } from 'antd';
import { useRef, useState } from 'react';
import { ApiFailure } from '../../index';
import { useSingleRun } from '../actions/useSingleRun';

export interface RecordFormState<Values> {
  form: FormInstance<Values>;
  isDirty: boolean;
  isSaving: boolean;
  /** Up to date before the next render, since a save may navigate as soon as it succeeds. */
  isSavingNow: () => boolean;
  save: (values: Values) => void;
  noteChange: () => void;
}

function showFieldErrors(form: FormInstance, error: unknown): void {
  if (!(error instanceof ApiFailure)) return;
  const fields = Object.entries(error.errors ?? {}).map(([name, errors]) => ({ name, errors }));
  form.setFields(fields);
  if (fields[0]) form.scrollToField(fields[0].name, { focus: true });
}

/**
 * Saves once however often it is asked, puts the server's errors on their fields, and keeps what
 * was typed when the save fails. Give its result to `RecordForm`.
 */
export function useRecordForm<Values>(
  onSave: (values: Values) => Promise<unknown>,
  given?: FormInstance<Values>,
): RecordFormState<Values> {
  const [form] = Form.useForm<Values>(given);
  const [isDirty, setIsDirty] = useState(false);
  const [isSaving, setIsSaving] = useState(false);
  const saving = useRef(false);

  function markSaving(value: boolean): void {
    saving.current = value;
    setIsSaving(value);
  }

  const save = useSingleRun(async (values: Values) => {
    markSaving(true);
    try {
      await onSave(values);
      setIsDirty(false);
    } catch (error) {
      showFieldErrors(form, error);
    } finally {
      markSaving(false);
    }
  });

  return {
    form,
    isDirty,
    isSaving,
    isSavingNow: () => saving.current,
    save,
    noteChange: () => setIsDirty(true),
  };
}
