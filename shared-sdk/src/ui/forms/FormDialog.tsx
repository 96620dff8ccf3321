import { Button, Flex, type FormInstance, type FormProps } from 'antd';
import { useState, type ReactElement, type ReactNode } from 'react';
import type { FieldWords } from '../conflicts/FormConflict';
import { Dialog } from '../dialogs/Dialog';
import { RecordForm } from './RecordForm';
import { useTexts } from './texts';
import { DiscardDialog } from './UnsavedGuard';
import { useRecordForm } from './useRecordForm';

interface FormDialogProps<Values> {
  title: string;
  initialValues?: Partial<Values>;
  /** Only where the caller must read or set fields. */
  form?: FormInstance<Values>;
  onValuesChange?: FormProps<Values>['onValuesChange'];
  saveLabel?: string;
  width?: number;
  /** The dialog closes when this succeeds. */
  onSave: (values: Values) => Promise<unknown>;
  onClose: () => void;
  /** For an edit, from `useEditedRecord`. */
  onStale?: () => Promise<void>;
  /** How `initialValues` read, for when someone else has changed them. */
  words?: FieldWords;
  /** `Form.Item`s named after the API's fields. */
  children: ReactNode;
}

/** A form in a dialog, open for as long as it is rendered. */
export function FormDialog<Values>(props: FormDialogProps<Values>): ReactElement {
  const { title, initialValues, onValuesChange, width, onSave, onClose, children } = props;
  const t = useTexts();
  const state = useRecordForm<Values>(
    (values) => onSave(values).then(onClose),
    props.form,
    props.onStale,
  );
  const [isAsking, setIsAsking] = useState(false);
  const close = (): void => (state.isDirty ? setIsAsking(true) : onClose());

  return (
    <Dialog title={title} width={width} footer={null} onCancel={close}>
      <RecordForm
        state={state}
        initialValues={initialValues}
        words={props.words}
        onValuesChange={onValuesChange}
      >
        {children}
        <Flex wrap gap={8} justify="flex-end">
          <Button onClick={close}>{t('cancel')}</Button>
          <Button type="primary" htmlType="submit" loading={state.isSaving}>
            {props.saveLabel ?? t('save')}
          </Button>
        </Flex>
      </RecordForm>
      {isAsking && <DiscardDialog onDiscard={onClose} onClose={() => setIsAsking(false)} />}
    </Dialog>
  );
}
