import { useLanguage, type Language } from '@amc-portal/shared-sdk';
import { FormDialog } from '@amc-portal/shared-sdk/ui';
import { Form, Input } from 'antd';
import type { ReactElement } from 'react';
import { useAddSource } from './api';
import { contactBody, ContactFields, newContact, type ContactValues } from './ContactFields';
import { KindFields, type KindValues } from './KindFields';
import { useTexts } from './texts';

interface AddSourceDialogProps {
  country: string;
  name?: string;
  onAdded?: (name: string) => void;
  /** Also asks whom to remind and when. */
  hasContact?: boolean;
  onClose: () => void;
}

export function AddSourceDialog(props: AddSourceDialogProps): ReactElement {
  const { country, name, onAdded, hasContact, onClose } = props;
  const t = useTexts();
  const language = useLanguage() as Language;
  const add = useAddSource();
  return (
    <FormDialog<KindValues & ContactValues & { name: string }>
      title={t('add')}
      initialValues={{ name, kind: '', ...newContact(language) }}
      onSave={async ({ kind, ...values }) => {
        const { data } = await add.mutateAsync({
          body: { ...values, ...(hasContact && contactBody(values)), country, kind: kind || null },
        });
        onAdded?.(data.name);
      }}
      onClose={onClose}
    >
      <Form.Item name="name" label={t('name')} rules={[{ required: true, whitespace: true }]}>
        <Input autoFocus autoComplete="off" maxLength={200} />
      </Form.Item>
      <KindFields />
      {hasContact && <ContactFields />}
    </FormDialog>
  );
}
