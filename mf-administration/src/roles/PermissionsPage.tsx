import { api, useApiQuery, useCan, useFormat, useHasPage } from '@amc-portal/shared-sdk';
import type { Role } from '@amc-portal/shared-sdk/contract';
import {
  implicitPermissions,
  ROLE_NAMES,
  type RolePermission,
} from '@amc-portal/shared-sdk/permissions';
import {
  EmptyState,
  Field,
  LinkButton,
  Page,
  QueryStates,
  RecordForm,
  useEditedRecord,
  useRecordForm,
  useViewState,
} from '@amc-portal/shared-sdk/ui';
import { Alert, Button, Flex, Form, Select } from 'antd';
import { useState, type ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { ROLES_PATH, useMayChange, useRoleChange } from './api';
import { ConsequenceAlert } from './ConsequenceAlert';
import { PermissionMatrix } from './PermissionMatrix';
import { useTexts } from './texts';
import { usePermissionChanges } from './usePermissionChanges';

const ALL_ROLES = { query: { page_size: 500 } };

function RolePermissions({
  roles,
  ...props
}: {
  role: Role | undefined;
  roles: Role[];
}): ReactElement {
  const [role, reload] = useEditedRecord(props.role, ({ id }) =>
    api('GET auth/admin-role-detail/{id}/', { params: { id } }),
  );
  const [opened] = useState(role);
  const words = usePermissionChanges(opened, role);
  const t = useTexts();
  const { roleName } = useFormat();
  const can = useCan();
  const navigate = useNavigate();
  const [, changeView] = useViewState('role');
  const backPath = useHasPage(ROLES_PATH) ? ROLES_PATH : '/';
  const mayChange = useMayChange();
  const update = useRoleChange('PUT auth/admin-role-update/');
  const state = useRecordForm<{ permissions: RolePermission[] }>(
    async ({ permissions }) => {
      if (!role) return;
      await update.mutateAsync({ body: { id: role.id, version: role.version, permissions } });
      await navigate(backPath);
    },
    undefined,
    reload,
  );

  const isAdministrator = role?.name === ROLE_NAMES.administrator;
  const isReadOnly = !role || isAdministrator || !mayChange(role);
  const implicit = implicitPermissions(role?.name ?? '');
  return (
    <RecordForm
      state={state}
      words={{ permissions: words }}
      initialValues={{ permissions: role?.permissions.map(({ codename }) => codename) }}
    >
      <Flex vertical gap={16}>
        <Field label={t('manage.role')} width={280}>
          {(id) => (
            <Select
              id={id}
              value={role?.id}
              disabled={state.isDirty}
              options={roles.map((one) => ({ value: one.id, label: roleName(one.name) }))}
              onChange={(chosen) => changeView({ role: chosen })}
            />
          )}
        </Field>
        {!role && <EmptyState title={t('manage.choose')} />}
        {role && isReadOnly && (
          <Alert
            type="info"
            showIcon
            title={t(isAdministrator ? 'manage.administrator' : 'manage.beyondOwn')}
          />
        )}
        {role && (
          <Form.Item name="permissions" noStyle>
            <PermissionMatrix
              isFixed={(code) => isReadOnly || implicit.includes(code) || !can(code)}
            />
          </Form.Item>
        )}
        {role && <ConsequenceAlert role={role} roles={roles} />}
        <Flex gap={8} justify="flex-end">
          <LinkButton to={backPath}>{t('manage.cancel')}</LinkButton>
          {!isReadOnly && (
            <Button type="primary" htmlType="submit" loading={state.isSaving}>
              {t('manage.save')}
            </Button>
          )}
        </Flex>
      </Flex>
    </RecordForm>
  );
}

export function PermissionsPage(): ReactElement {
  const t = useTexts();
  const [view] = useViewState('role');
  // The form keeps the role that it starts with, so that must not come from an earlier visit.
  const roles = useApiQuery('GET auth/admin-role-list/', ALL_ROLES, { gcTime: 0 });
  return (
    <Page title={t('manage.title')} purpose={t('manage.purpose')}>
      <QueryStates query={roles}>
        {({ results }) => {
          const role = results.find(({ id }) => String(id) === view.role);
          return <RolePermissions key={role?.id} role={role} roles={results} />;
        }}
      </QueryStates>
    </Page>
  );
}
