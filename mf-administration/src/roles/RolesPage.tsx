import { api, useCan, useFormat } from '@amc-portal/shared-sdk';
import type { Role } from '@amc-portal/shared-sdk/contract';
import {
  ConfirmDialog,
  EmptyState,
  FormDialog,
  Page,
  PagedTable,
  useEditedRecord,
  useListView,
} from '@amc-portal/shared-sdk/ui';
import { Button, Form, Input, Tag } from 'antd';
import { useState, type ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { ROLES_PATH, useMayChange, useRoleChange, useRoles } from './api';
import { RequireAppSwitch } from './RequireAppSwitch';
import { useTexts } from './texts';

function NameDialog({ onClose, ...props }: { role?: Role; onClose: () => void }): ReactElement {
  const [role, reload] = useEditedRecord(props.role, ({ id }) =>
    api('GET auth/admin-role-detail/{id}/', { params: { id } }),
  );
  const t = useTexts();
  const create = useRoleChange('POST auth/admin-create-role/');
  const rename = useRoleChange('PUT auth/admin-role-name-update/{id}/');
  return (
    <FormDialog<{ name: string }>
      title={role ? t('renameTitle', { name: role.name }) : t('add')}
      initialValues={{ name: role?.name }}
      onStale={reload}
      onSave={({ name }) =>
        role
          ? rename.mutateAsync({ params: { id: role.id }, body: { name, version: role.version } })
          : create.mutateAsync({ body: [{ name }] })
      }
      onClose={onClose}
    >
      <Form.Item name="name" label={t('name')} rules={[{ required: true, whitespace: true }]}>
        <Input maxLength={100} autoComplete="off" />
      </Form.Item>
    </FormDialog>
  );
}

export function RolesPage(): ReactElement {
  const t = useTexts();
  const { roleName } = useFormat();
  const can = useCan();
  const mayChange = useMayChange();
  const navigate = useNavigate();
  const view = useListView();
  const [named, setNamed] = useState<{ role?: Role }>();
  const [doomed, setDoomed] = useState<Role>();
  const remove = useRoleChange('DELETE auth/admin-role-delete/{id}/');

  return (
    <Page
      title={t('title')}
      purpose={t('purpose')}
      action={
        can('add_role') &&
        can('all_countries') && (
          <Button type="primary" onClick={() => setNamed({})}>
            {t('add')}
          </Button>
        )
      }
    >
      <PagedTable
        label={t('title')}
        view={view}
        query={useRoles(view.query)}
        nameOf={({ name }) => roleName(name)}
        empty={<EmptyState title={t('empty')} />}
        columns={[
          {
            key: 'name',
            title: t('name'),
            isSortable: true,
            minWidth: 200,
            render: (role) => (
              <>
                {roleName(role.name)} {role.is_built_in && <Tag>{t('builtIn')}</Tag>}
              </>
            ),
          },
          { key: 'user_count', title: t('users'), isSortable: true, isNumeric: true },
          {
            key: 'permissions',
            title: t('permissions'),
            isNumeric: true,
            render: (role) => role.permissions.length,
          },
          {
            key: 'requires_authenticator',
            title: t('app.column'),
            render: (role) => <RequireAppSwitch role={role} />,
          },
        ]}
        actionsOf={(role) => {
          const isOwn = !role.is_built_in && mayChange(role);
          return [
            can('change_permission') && {
              label: t('permissions'),
              onClick: () => void navigate(`${ROLES_PATH}/manage?role=${role.id}`),
            },
            isOwn &&
              can('change_role') && { label: t('rename'), onClick: () => setNamed({ role }) },
            isOwn &&
              can('delete_role') && {
                label: t('delete'),
                isDestructive: true,
                onClick: () => setDoomed(role),
              },
          ];
        }}
      />
      {named && <NameDialog role={named.role} onClose={() => setNamed(undefined)} />}
      {doomed && (
        <ConfirmDialog
          title={t('deleteTitle', { name: doomed.name })}
          confirmLabel={t('delete')}
          onConfirm={() => remove.mutateAsync({ params: { id: doomed.id } })}
          onClose={() => setDoomed(undefined)}
        >
          {t('deleteText')}
        </ConfirmDialog>
      )}
    </Page>
  );
}
