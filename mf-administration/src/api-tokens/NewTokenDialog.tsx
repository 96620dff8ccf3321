import { useProfile } from '@amc-portal/shared-sdk';
import type { NewApiToken, Permission } from '@amc-portal/shared-sdk/contract';
import { FormDialog, SEARCH_BY_LABEL } from '@amc-portal/shared-sdk/ui';
import { Form, Input, Select } from 'antd';
import type { ReactElement } from 'react';
import { useHasApp, useTokenChange } from './api';
import { useTexts } from './texts';
import { usePermissionNames } from './usePermissionNames';

const LIVES = [
  { value: 7, name: 'week' },
  { value: 30, name: 'month' },
  { value: 90, name: 'quarter' },
  { value: 365, name: 'year' },
] as const;

interface NewTokenDialogProps {
  grantable: Permission[];
  onMade: (token: { id: number; secret: string }) => void;
  onClose: () => void;
}

export function NewTokenDialog({ grantable, onMade, onClose }: NewTokenDialogProps): ReactElement {
  const t = useTexts();
  const named = usePermissionNames();
  const create = useTokenChange('POST auth/api-token-create/');
  const hasApp = useHasApp();
  const needed: Permission[] = useProfile()?.country ? [] : ['all_countries'];
  const rules = [{ required: true, message: t('required') }];

  return (
    <FormDialog<NewApiToken>
      title={t('add')}
      saveLabel={t('make')}
      initialValues={{ days: 90, permissions: needed.filter((code) => grantable.includes(code)) }}
      onSave={async (body) => onMade((await create.mutateAsync({ body })).data)}
      onClose={onClose}
    >
      <Form.Item name="name" label={t('name')} extra={t('nameHint')} rules={rules}>
        <Input autoFocus autoComplete="off" maxLength={100} />
      </Form.Item>
      <Form.Item
        name="permissions"
        label={t('permissions')}
        extra={t('permissionsHint')}
        rules={rules}
      >
        <Select mode="multiple" showSearch={SEARCH_BY_LABEL} options={named(grantable)} />
      </Form.Item>
      <Form.Item name="days" label={t('life')}>
        <Select options={LIVES.map(({ value, name }) => ({ value, label: t(`lives.${name}`) }))} />
      </Form.Item>
      <Form.Item name="password" label={t('password')} rules={rules}>
        <Input.Password autoComplete="current-password" />
      </Form.Item>
      {hasApp && (
        <Form.Item name="otp" label={t('appCode')} extra={t('appCodeHint')} rules={rules}>
          <Input dir="ltr" autoComplete="one-time-code" autoCapitalize="none" spellCheck={false} />
        </Form.Item>
      )}
    </FormDialog>
  );
}
