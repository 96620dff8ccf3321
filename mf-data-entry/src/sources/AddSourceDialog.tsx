import { FormDialog } from '@amc-portal/shared-sdk/ui';
import { Form, Input } from 'antd';
import type { ReactElement } from 'react';
import { useAddSource } from './api';
import { KindFields, type KindValues } from './KindFields';
import { useTexts } from './texts';

interface AddSourceDialogProps {
  country: string;
  name?: string;
  onAdded?: (name: string) => void;
  onClose: () => void;
}

export function AddSourceDialog(props: AddSourceDialogProps): ReactElement {
  const { country, name, onAdded, onClose } = props;
  const t = useTexts();
  const add = useAddSource();
  return (
    <FormDialog<KindValues & { name: string }>
      title={t('add')}
      initialValues={{ name, kind: '' }}
      onSave={async ({ kind, ...values }) => {
        const { data } = await add.mutateAsync({
          body: { ...values, country, kind: kind || null },
        });
        onAdded?.(data.name);
      }}
      onClose={onClose}
    >
      <Form.Item name="name" label={t('name')} rules={[{ required: true, whitespace: true }]}>
        <Input autoFocus autoComplete="off" maxLength={200} />
      </Form.Item>
      <KindFields />
    </FormDialog>
  );
}
