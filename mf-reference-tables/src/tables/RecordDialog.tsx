import { api, toastFailure } from '@amc-portal/shared-sdk';
import type { LineFields, TableRecord } from '@amc-portal/shared-sdk/contract';
import { TABLE_CALLS, type AnyTable } from '@amc-portal/shared-sdk/table-calls';
import { FormDialog, useEditedRecord } from '@amc-portal/shared-sdk/ui';
import { Form } from 'antd';
import { useState, type ReactElement } from 'react';
import { saving, useApply, type Change } from '../changes/api';
import { ReviewDialog } from '../changes/ReviewDialog';
import { useTexts } from '../texts';
import { useProvinceNames, useReferenceTables } from './api';
import { fieldsOf, nameOf } from './describeTable';
import { RecordField } from './RecordField';

interface RecordDialogProps {
  table: AnyTable;
  /** Absent for a new record, which starts from `defaults`. */
  record?: TableRecord;
  defaults?: LineFields;
  onClose: () => void;
}

interface Pending {
  change: Change;
  resolve: () => void;
  reject: () => void;
}

export function RecordDialog({
  table,
  defaults,
  onClose,
  ...props
}: RecordDialogProps): ReactElement {
  const [record, reload] = useEditedRecord(props.record, ({ id }) =>
    api(TABLE_CALLS[table].calls.detail, { params: { id } }),
  );
  const t = useTexts();
  const [form] = Form.useForm<LineFields>();
  const tables = useReferenceTables(table !== 'population').data;
  const provinces = useProvinceNames(Form.useWatch('country', form) as string | undefined);
  const [pending, setPending] = useState<Pending>();
  const apply = useApply();
  const fields = fieldsOf(table).filter(({ name, derived }) => !derived || name === 'am_class');

  /** A change that moves a figure or raises a warning is shown first. Going back keeps the form. */
  async function save(values: LineFields): Promise<unknown> {
    const change = saving(
      table,
      Object.fromEntries(fields.map(({ name }) => [name, values[name] ?? null])),
      record,
    );
    const { data } = await change(true).catch((error: unknown) => {
      toastFailure(error);
      throw error;
    });
    if (data.effects.length === 0 && data.findings.length === 0) return apply(change);
    return new Promise<void>((resolve, reject) => setPending({ change, resolve, reject }));
  }

  return (
    <>
      <FormDialog<LineFields>
        title={record ? t('editTitle', { name: nameOf(table, record) }) : t('add')}
        form={form}
        initialValues={record ?? defaults}
        onSave={save}
        onStale={reload}
        onClose={onClose}
      >
        {fields.map((field) => (
          <RecordField key={field.name} field={field} tables={tables} provinces={provinces} />
        ))}
      </FormDialog>
      {pending && (
        <ReviewDialog
          kind="save"
          change={pending.change}
          onApplied={pending.resolve}
          onClose={() => {
            pending.reject();
            setPending(undefined);
          }}
        />
      )}
    </>
  );
}
