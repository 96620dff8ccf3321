import { useFormat } from '@amc-portal/shared-sdk';
import type { AccessRequest } from '@amc-portal/shared-sdk/contract';
import {
  CountryName,
  EmptyState,
  FormDialog,
  PagedTable,
  useListView,
} from '@amc-portal/shared-sdk/ui';
import { Form, Input } from 'antd';
import { useState, type ReactElement } from 'react';
import { useRequests, useUserChange } from './api';
import { RoleField } from './RoleField';
import { useTexts } from './texts';

export function RequestTable(): ReactElement {
  const t = useTexts();
  const format = useFormat();
  const view = useListView([], 'requests_');
  const [approved, setApproved] = useState<AccessRequest>();
  const [declined, setDeclined] = useState<AccessRequest>();
  const approve = useUserChange('POST auth/access-request-approve/{id}/');
  const decline = useUserChange('POST auth/access-request-decline/{id}/');

  return (
    <>
      <PagedTable
        label={t('requests.title')}
        view={view}
        query={useRequests(view)}
        nameOf={({ name }) => name}
        empty={<EmptyState title={t('requests.empty')} description={t('requests.emptyText')} />}
        columns={[
          { key: 'name', title: t('name'), isSortable: true, minWidth: 140 },
          { key: 'email', title: t('email'), isSortable: true },
          {
            key: 'country',
            title: t('country'),
            render: ({ country }) => <CountryName iso3={country} />,
          },
          { key: 'reason', title: t('requests.reason'), minWidth: 220 },
          {
            key: 'created_at',
            title: t('requests.asked'),
            isSortable: true,
            minWidth: 120,
            render: (row) => format.date(row.created_at),
          },
        ]}
        actionsOf={(request) => [
          { label: t('requests.approve'), onClick: () => setApproved(request) },
          {
            label: t('requests.decline'),
            isDestructive: true,
            onClick: () => setDeclined(request),
          },
        ]}
      />
      {approved && (
        <FormDialog<{ role: number }>
          title={t('requests.approveTitle', { name: approved.name })}
          saveLabel={t('requests.approve')}
          onSave={(body) => approve.mutateAsync({ params: { id: approved.id }, body })}
          onClose={() => setApproved(undefined)}
        >
          <p>{t('requests.approveText', { email: approved.email })}</p>
          <RoleField />
        </FormDialog>
      )}
      {declined && (
        <FormDialog<{ note?: string }>
          title={t('requests.declineTitle', { name: declined.name })}
          saveLabel={t('requests.decline')}
          onSave={(body) => decline.mutateAsync({ params: { id: declined.id }, body })}
          onClose={() => setDeclined(undefined)}
        >
          <Form.Item name="note" label={t('requests.note')} extra={t('requests.noteText')}>
            <Input.TextArea rows={3} maxLength={2000} />
          </Form.Item>
        </FormDialog>
      )}
    </>
  );
}
