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
  /** From a save that met a newer version, which is loaded by then, until the user has chosen. */
  hasConflict: boolean;
  endConflict: () => void;
}

/** antd renews only the errors of fields that have rules. */
function clearFieldErrors(form: FormInstance): void {
  const faulty = form.getFieldsError().filter(({ errors }) => errors.length > 0);
  form.setFields(faulty.map(({ name }) => ({ name, errors: [] })));
}

function showFieldErrors(form: FormInstance, error: unknown): void {
  if (!(error instanceof ApiFailure)) return;
  const fields = Object.entries(error.errors ?? {}).map(([name, errors]) => ({ name, errors }));
  form.setFields(fields);
  if (fields[0]) form.scrollToField(fields[0].name, { focus: true });
}

/**
 * Saves once however often it is asked, puts the server's errors on their fields, and keeps what
 * was typed when the save fails. Give its result to `RecordForm`. An edit gives `onStale`, from
 * `useEditedRecord`.
 */
export function useRecordForm<Values>(
  onSave: (values: Values) => Promise<unknown>,
  given?: FormInstance<Values>,
  onStale?: () => Promise<void>,
): RecordFormState<Values> {
  const [form] = Form.useForm<Values>(given);
  const [isDirty, setIsDirty] = useState(false);
  const [isSaving, setIsSaving] = useState(false);
  const [hasConflict, setHasConflict] = useState(false);
  const saving = useRef(false);

  function markSaving(value: boolean): void {
    saving.current = value;
    setIsSaving(value);
  }

  const save = useSingleRun(async (values: Values) => {
    markSaving(true);
    setHasConflict(false);
    clearFieldErrors(form);
    try {
      await onSave(values);
      setIsDirty(false);
    } catch (error) {
      showFieldErrors(form, error);
      if (onStale && error instanceof ApiFailure && error.code === 'stale_edit') {
        await onStale();
        setHasConflict(true);
      }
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
    hasConflict,
    endConflict: () => setHasConflict(false),
  };
}
