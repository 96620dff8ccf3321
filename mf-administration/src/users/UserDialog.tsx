import { api, useCan, useProfile } from '@amc-portal/shared-sdk';
import type { PortalUser } from '@amc-portal/shared-sdk/contract';
import {
  CountrySelect,
  FormDialog,
  useCountryName,
  useEditedRecord,
} from '@amc-portal/shared-sdk/ui';
import { Alert, Form, Input } from 'antd';
import type { ReactElement } from 'react';
import { useAssignableRoles, useUserChange } from './api';
import { HospitalField } from './HospitalField';
import { RoleField } from './RoleField';
import { useTexts } from './texts';

interface UserValues {
  name: string;
  email: string;
  role: number;
  country?: string;
  hospital?: number;
  password?: string;
}

interface UserDialogProps {
  /** Absent for a new user. */
  user?: PortalUser;
  onClose: () => void;
}

export function UserDialog({ onClose, ...props }: UserDialogProps): ReactElement {
  const [user, reload] = useEditedRecord(props.user, ({ id }) =>
    api('GET auth/user-detail/{id}/', { params: { id } }),
  );
  const t = useTexts();
  const can = useCan();
  const profile = useProfile();
  const [form] = Form.useForm<UserValues>();
  const roleId = Form.useWatch('role', form);
  const needsNoCountry = useAssignableRoles().find(({ id }) => id === roleId)?.has_all_countries;
  const isOwnNewRole =
    user !== undefined &&
    user.id === profile?.id &&
    roleId !== undefined &&
    roleId !== user.role.id;
  const create = useUserChange('POST auth/user-create/');
  const update = useUserChange('PUT auth/user-update/{id}/');

  function save(values: UserValues): Promise<unknown> {
    const body = {
      ...values,
      country: values.country ?? null,
      hospital: values.hospital ?? (user?.hospital ? null : undefined),
      password: values.password || undefined,
    };
    // A stored address stays as it is, even one that a new user could not have.
    const email = values.email === user?.email ? undefined : values.email;
    return user
      ? update.mutateAsync({
          params: { id: user.id },
          body: { ...body, email, version: user.version },
        })
      : create.mutateAsync({ body });
  }

  const country = (user ? user.country : profile?.country) ?? undefined;
  const countryName = useCountryName(country);
  return (
    <FormDialog<UserValues>
      title={user ? t('editTitle', { name: user.name }) : t('add')}
      form={form}
      initialValues={{
        name: user?.name,
        email: user?.email,
        role: user?.role.id,
        country,
        hospital: user?.hospital?.id,
      }}
      words={{
        role: user?.role.name,
        country: countryName,
        hospital: user?.hospital?.name,
      }}
      onSave={save}
      onStale={reload}
      onClose={onClose}
    >
      <Form.Item name="name" label={t('name')} rules={[{ required: true, whitespace: true }]}>
        <Input maxLength={200} autoComplete="off" />
      </Form.Item>
      <Form.Item
        name="email"
        label={t('email')}
        extra={user?.is_active && !user.is_invited && t('emailEdit')}
        rules={[{ required: true }]}
      >
        <Input inputMode="email" maxLength={254} autoComplete="off" />
      </Form.Item>
      <RoleField isFixed={user?.is_last_administrator} />
      {isOwnNewRole && (
        <Alert type="warning" showIcon title={t('ownRole')} style={{ marginBlockEnd: 16 }} />
      )}
      <Form.Item name="country" label={t('country')} rules={[{ required: !needsNoCountry }]}>
        <CountrySelect
          source={can('add_country') ? 'iso' : 'portal'}
          isClearable={needsNoCountry}
        />
      </Form.Item>
      {user?.id !== profile?.id && <HospitalField current={user?.hospital} />}
      {user?.id !== profile?.id && (
        <Form.Item
          name="password"
          label={t('password')}
          extra={t(user ? 'passwordEdit' : 'passwordNew')}
        >
          <Input.Password autoComplete="new-password" />
        </Form.Item>
      )}
    </FormDialog>
  );
}
