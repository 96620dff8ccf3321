import { useCan, useFormat, useProfile } from '@amc-portal/shared-sdk';
import type { PortalUser } from '@amc-portal/shared-sdk/contract';
import {
  ConfirmDialog,
  CountryName,
  EmptyState,
  FilterSelect,
  PagedTable,
  useListView,
  useSingleRun,
} from '@amc-portal/shared-sdk/ui';
import { Tag } from 'antd';
import { useState, type ReactElement } from 'react';
import { useUserChange, useUsers } from './api';
import { ResetAppDialog } from './ResetAppDialog';
import { SignOutDialog } from './SignOutDialog';
import { useTexts } from './texts';
import { UserDialog } from './UserDialog';

function stateOf(user: PortalUser): 'active' | 'invited' | 'deleted' {
  if (!user.is_active) return 'deleted';
  return user.is_invited ? 'invited' : 'active';
}

export function UserTable(): ReactElement {
  const t = useTexts();
  const { roleName } = useFormat();
  const can = useCan();
  const view = useListView(['is_active']);
  const [edited, setEdited] = useState<PortalUser>();
  const ownId = useProfile()?.id;
  const [appOwner, setAppOwner] = useState<PortalUser>();
  const [leaving, setLeaving] = useState<PortalUser>();
  const [doomed, setDoomed] = useState<PortalUser>();
  const remove = useUserChange('DELETE auth/user-delete/{id}/');
  const restore = useSingleRun(useUserChange('PUT auth/user-restore/{id}/').mutateAsync);
  const invite = useSingleRun(useUserChange('POST auth/user-invite/{id}/').mutateAsync);

  return (
    <>
      <PagedTable
        label={t('title')}
        view={view}
        query={useUsers(view)}
        nameOf={({ name }) => name}
        empty={<EmptyState title={t('empty')} />}
        filters={
          <FilterSelect
            label={t('state')}
            placeholder={t('states.all')}
            value={view.filters.is_active}
            options={[
              { value: 'true', label: t('states.active') },
              { value: 'false', label: t('states.deleted') },
            ]}
            onChange={(is_active) => view.change({ is_active })}
          />
        }
        columns={[
          { key: 'name', title: t('name'), isSortable: true, minWidth: 140 },
          {
            key: 'email',
            title: t('email'),
            isSortable: true,
            render: ({ email, pending_email }) => (
              <>
                {email}
                {pending_email && <div>{t('emailWaits', { email: pending_email })}</div>}
              </>
            ),
          },
          {
            key: 'role',
            title: t('role'),
            isSortable: true,
            minWidth: 140,
            render: ({ role, hospital }) =>
              hospital ? t('limitedTo', { name: hospital.name }) : roleName(role.name),
          },
          {
            key: 'country',
            title: t('country'),
            isSortable: true,
            render: ({ country, has_all_countries }) =>
              country ? (
                <CountryName iso3={country} />
              ) : (
                t(has_all_countries ? 'allCountries' : 'noCountry')
              ),
          },
          {
            key: 'state',
            title: t('state'),
            render: (user) => <Tag>{t(`states.${stateOf(user)}`)}</Tag>,
          },
        ]}
        actionsOf={(user) => {
          if (!user.can_manage) return [];
          const params = { id: user.id };
          const state = stateOf(user);
          return [
            can('add_user') &&
              state === 'invited' && { label: t('invite'), onClick: () => invite({ params }) },
            can('change_user') && { label: t('edit'), onClick: () => setEdited(user) },
            can('change_user') &&
              user.has_authenticator &&
              user.id !== ownId && { label: t('app.reset'), onClick: () => setAppOwner(user) },
            can('change_user') &&
              state === 'active' &&
              user.id !== ownId && { label: t('signOut.action'), onClick: () => setLeaving(user) },
            can('delete_user') &&
              state === 'deleted' && { label: t('restore'), onClick: () => restore({ params }) },
            can('delete_user') &&
              user.is_active &&
              !user.is_last_administrator && {
                label: t('delete'),
                isDestructive: true,
                onClick: () => setDoomed(user),
              },
          ];
        }}
      />
      {appOwner && <ResetAppDialog user={appOwner} onClose={() => setAppOwner(undefined)} />}
      {edited && <UserDialog user={edited} onClose={() => setEdited(undefined)} />}
      {leaving && <SignOutDialog user={leaving} onClose={() => setLeaving(undefined)} />}
      {doomed && (
        <ConfirmDialog
          title={
            doomed.id === ownId ? t('deleteOwnTitle') : t('deleteTitle', { name: doomed.name })
          }
          confirmLabel={t('delete')}
          onConfirm={() => remove.mutateAsync({ params: { id: doomed.id } })}
          onClose={() => setDoomed(undefined)}
        >
          {t(doomed.id === ownId ? 'deleteOwnText' : 'deleteText')}
        </ConfirmDialog>
      )}
    </>
  );
}
